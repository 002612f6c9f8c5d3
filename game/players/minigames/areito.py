"""The skilled dancer."""

from game.players.minigames.arrows import ArrowReader

BOT = ArrowReader

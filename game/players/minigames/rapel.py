"""The skilled climber."""

from game.players.minigames.arrows import ArrowReader

BOT = ArrowReader

"""The sword duel as a player meets it."""

from game.ui.minigames.espadas.stage import EspadasStage

STAGE = EspadasStage

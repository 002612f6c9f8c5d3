"""What the fight with the Espíritu del Cemí looks and sounds like."""

from game.views.minigames.cemi.view import CemiView

__all__ = ["CemiView"]

"""What batú looks and sounds like."""

from game.views.minigames.batu.view import BatuView

__all__ = ["BatuView"]

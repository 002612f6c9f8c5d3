"""What the dive looks and sounds like."""

from game.views.minigames.buceo.view import BuceoView

__all__ = ["BuceoView"]

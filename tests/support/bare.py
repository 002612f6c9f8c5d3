"""A world with one system in it."""

from game.testing import two_fighters as bare

__all__ = ["bare"]

"""This module has the random number generator (RNG) that each world owns."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


class SplitMix64:
    """This RNG's whole state is one integer, where `random.Random` has 625 to copy and hash."""

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def random(self) -> float:
        """This returns the next number from 0 up to, but not including, 1."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) >> 11) / 2**53

    def uniform(self, low: float, high: float) -> float:
        """A random number between these two."""
        return low + (high - low) * self.random()

    def choice(self, options: Sequence[T]) -> T:
        """One of these, each as likely as the others."""
        return options[int(len(options) * self.random())]

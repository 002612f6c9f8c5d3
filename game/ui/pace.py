"""Slow motion, fast forward and single ticks."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def shifted(speeds: Sequence[T], speed: T, *, up: bool) -> T:
    """The next of these speeds, or the same at either end."""
    return speeds[max(0, min(speeds.index(speed) + (1 if up else -1), len(speeds) - 1))]


class Pace:
    def __init__(self) -> None:
        self.speed = 1.0
        self.frozen = False
        self._owed = 0.0

    def ticks_due(self) -> int:
        """Call once for each tick of real time."""
        if self.frozen:
            return 0
        due, self._owed = divmod(self._owed + self.speed, 1)
        return int(due)

    def blend(self, real_blend: float) -> float:
        return 1.0 if self.frozen else min(1.0, self._owed + real_blend * self.speed)

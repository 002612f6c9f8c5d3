"""Turns the moments at which frames happen into whole ticks. It is told the time and never reads it."""

import math

LONGEST_FRAME = 0.25  # seconds; a longer wait is a stall
STALL_COUNTS_AS = 0.05


class FixedStep:
    """Counts ticks from an origin, not by adding up frames, so no frame rate rounds differently."""

    def __init__(self, rate: int, now: float) -> None:
        self._rate = rate
        self._origin = now
        self._latest = now
        self._ticks = 0

    def skip_stall(self, now: float) -> bool:
        """Call at the start of a frame: a stall is dropped, not caught up. Returns whether there was one."""
        if has_stalled := now - self._latest > LONGEST_FRAME:
            lost = now - self._latest - STALL_COUNTS_AS
            self._origin += lost
            self._latest += lost
        return has_stalled

    def advance(self, moment: float) -> int:
        """How many ticks have become due by `moment`. A moment in the past makes none due."""
        self._latest = max(self._latest, moment)
        due = math.floor((self._latest - self._origin) * self._rate) - self._ticks
        self._ticks += due
        return due

    @property
    def blend(self) -> float:
        """How far the present lies from the last tick to the next, 0 to 1."""
        return (self._latest - self._origin) * self._rate - self._ticks

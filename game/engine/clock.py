"""The clock turns frame times into whole ticks. The caller passes in the time; the clock never reads it."""

import math

LONGEST_FRAME = 0.25  # seconds; a longer wait is a stall
STALL_COUNTS_AS = 0.05


class FixedStep:
    """This clock counts ticks from a fixed origin, so that the frame rate cannot change the rounding."""

    def __init__(self, rate: int, now: float) -> None:
        self._rate = rate
        self._origin = now
        self._latest = now
        self._ticks = 0

    def skip_stall(self, now: float) -> bool:
        """Call this at the start of a frame. It drops the time of a stall, and returns whether one came."""
        if has_stalled := now - self._latest > LONGEST_FRAME:
            lost = now - self._latest - STALL_COUNTS_AS
            self._origin += lost
            self._latest += lost
        return has_stalled

    def advance(self, moment: float) -> int:
        """This returns how many ticks have become due by `moment`, in seconds. A past moment gives 0."""
        self._latest = max(self._latest, moment)
        due = math.floor((self._latest - self._origin) * self._rate) - self._ticks
        self._ticks += due
        return due

    @property
    def blend(self) -> float:
        """The blend is how far the present lies between the last tick and the next, from 0 to 1."""
        return (self._latest - self._origin) * self._rate - self._ticks

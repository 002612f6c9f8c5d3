"""Turns the movement of a mouse wheel or a trackpad into whole steps."""

import math

import pyglet

NEW_GESTURE_AFTER = 0.15  # seconds without scrolling
MACOS_STEP = -3.0  # pyglet inverts the direction there, and a unit is only about ten points of a trackpad


class Wheel:
    """A gesture steps at once, since macOS reports one slow notch as 0.1, and then once for each notch."""

    def __init__(self) -> None:
        self._step = MACOS_STEP if pyglet.compat_platform == "darwin" else 1.0
        self._moved_at = -math.inf
        self._way, self._travel = 0, 0.0

    def turn(self, amount: float, now: float) -> int:
        """Returns 1 for a step up, -1 for a step down, or 0."""
        if not amount:
            return 0
        way = 1 if amount / self._step > 0 else -1
        is_new = way != self._way or now - self._moved_at > NEW_GESTURE_AFTER
        self._way, self._moved_at = way, now
        self._travel += abs(amount / self._step)
        if not is_new and self._travel < 1:
            return 0
        self._travel = 0.0
        return way

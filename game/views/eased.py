"""Smooth movement toward a goal that jumps."""

import numpy as np

from game.render.vectors import Array, Vector
from game.views.pose import mix


class Eased:
    """A pose, a place or any numbers, which chase a goal once a tick and can be read between ticks."""

    def __init__(self, start: Vector) -> None:
        self.now: Array = np.array(start, dtype=float)
        self._before = self.now

    def chase(self, goal: Vector, share: float) -> None:
        self._before, self.now = self.now, mix(self.now, np.asarray(goal), share)

    def at(self, blend: float) -> Array:
        return mix(self._before, self.now, blend)

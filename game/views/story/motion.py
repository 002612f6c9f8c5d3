"""Follows a walker tick by tick, for the frame to blend."""

import math

import numpy as np

from game.components.story.places import Walker
from game.content.story_controls import STORY_RATE
from game.render.vectors import Array

RADIANS_A_UNIT, FULL_PACE = 2.5, 5.0


class Motion:
    """`pace`, 0 to 1, and `phase` are those of `person.walking`."""

    def __init__(self, body: Walker) -> None:
        self._before = self._now = (body.x, body.y, body.z)
        self.heading = math.atan2(body.facing_x, body.facing_z)
        self.pace = self.phase = 0.0

    def follow(self, body: Walker, looks_at: tuple[float, float] | None = None) -> None:
        """It turns to `looks_at` unless it is walking. Steps up and down are eased."""
        y = body.y if body.in_the_air else self._now[1] + (body.y - self._now[1]) * 0.4
        self._before, self._now = self._now, (body.x, y, body.z)
        x, z = (
            (looks_at[0] - body.x, looks_at[1] - body.z)
            if looks_at and not body.pace
            else (body.facing_x, body.facing_z)
        )
        self.heading += math.remainder(math.atan2(x, z) - self.heading, math.tau) * 0.22
        self.pace += (min(1.0, math.sqrt(body.pace / FULL_PACE)) - self.pace) * 0.2
        self.phase += RADIANS_A_UNIT * min(body.pace, 1.4 * FULL_PACE) / STORY_RATE / max(0.6, self.pace)

    def at(self, blend: float) -> Array:
        (x, y, z), (to_x, to_y, to_z) = self._before, self._now
        return np.array([x + (to_x - x) * blend, y + (to_y - y) * blend, z + (to_z - z) * blend])

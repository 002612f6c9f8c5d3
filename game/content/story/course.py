"""What a walker meets in a place: the ground, the water and whatever stands in the way."""

import itertools
import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.content.layout import Copy, layout_of, sine_and_cosine
from game.content.scenery import props
from game.content.story.book import place_of
from game.engine.errors import DataError

CELL, MARGIN = 2.0, 0.6  # each cell lists the obstacles within the margin of it
TO_A_CORNER = 0.71 * CELL  # from a cell's middle
HIGHEST_DECK = 3.0  # over the ground or the water


class Obstacle(NamedTuple):
    """A turned rectangle, grown all round by `radius`."""

    x: float
    z: float
    half_width: float
    half_depth: float
    radius: float
    sin: float
    cos: float
    top: float

    def way_out(self, x: float, z: float) -> tuple[float, float, float]:
        """The direction out of it from a point, and how far outside that is; negative inside."""
        across = (x - self.x) * self.cos - (z - self.z) * self.sin
        deep = (x - self.x) * self.sin + (z - self.z) * self.cos
        past_x, past_z = abs(across) - self.half_width, abs(deep) - self.half_depth
        if past_x > 0 and past_z > 0:
            away = math.sqrt(past_x * past_x + past_z * past_z)
            out_x, out_z = past_x / away, past_z / away
        else:
            away, out_x, out_z = (past_x, 1.0, 0.0) if past_x > past_z else (past_z, 0.0, 1.0)
        out_x, out_z = math.copysign(out_x, across), math.copysign(out_z, deep)
        return out_x * self.cos + out_z * self.sin, out_z * self.cos - out_x * self.sin, away - self.radius


class Course:
    def __init__(self, name: str) -> None:
        place = place_of(name)
        terrain, copies = layout_of(place.set)
        if terrain is None:
            raise DataError(f"sets/{place.set}.toml: a set that is walked in needs a `ground`")
        self.terrain, self.bounds = terrain, place.bounds
        self.water_level = terrain.ground.water.level if terrain.ground.water else -math.inf
        self._cells: defaultdict[tuple[int, int], list[Obstacle]] = defaultdict(list)
        for obstacle in filter(None, map(_obstacle_of, copies)):
            reach = obstacle.half_width + obstacle.half_depth + obstacle.radius + MARGIN
            spans = (range(_cell(at - reach), _cell(at + reach) + 1) for at in (obstacle.x, obstacle.z))
            for column, line in itertools.product(*spans):
                if obstacle.way_out((column + 0.5) * CELL, (line + 0.5) * CELL)[2] < TO_A_CORNER + MARGIN:
                    self._cells[column, line].append(obstacle)

    def kept_inside(self, x: float, z: float) -> tuple[float, float]:
        left, back, right, front = self.bounds
        return max(left, min(right, x)), max(back, min(front, z))

    def obstacles_near(self, x: float, z: float) -> list[Obstacle]:
        return self._cells.get((_cell(x), _cell(z)), [])

    def floor_at(self, x: float, z: float, below: float, radius: float = 0.0) -> float:
        """The highest thing to stand on, of the ground and the tops that are no higher than `below`."""
        floor = self.terrain.height_at(x, z)
        for obstacle in self.obstacles_near(x, z):
            if floor < obstacle.top <= below and obstacle.way_out(x, z)[2] < radius:
                floor = obstacle.top
        return floor

    def standing_height(self, x: float, z: float) -> float:
        """Where something that is put there stands: on the ground, or on a deck or a step over it."""
        return self.floor_at(x, z, max(self.terrain.height_at(x, z), self.water_level) + HIGHEST_DECK)

    def uphill_at(self, x: float, z: float) -> tuple[float, float]:
        """How much the ground rises for a unit along X, and along Z."""
        height = self.terrain.height_at
        return (height(x + 0.1, z) - height(x - 0.1, z)) * 5, (height(x, z + 0.1) - height(x, z - 0.1)) * 5


@lru_cache(maxsize=4)
def course_of(name: str) -> Course:
    return Course(name)


def _cell(at: float) -> int:
    return int(at // CELL)


def _obstacle_of(copy: Copy) -> Obstacle | None:
    piece, (x, y, z) = copy.piece, copy.at
    width, height, depth = (
        side * copy.scale for side in (piece.size if isinstance(piece.size, tuple) else (piece.size,) * 3)
    )
    if piece.prop and (prop := props()[piece.prop]).blocks:
        footprint, top = prop.blocks, prop.top
    elif piece.shape and piece.solid:
        footprint, top = (1.0, 1.0) if piece.shape in ("block", "roof", "ramp", "arch") else 0.5, 1.0
    else:
        return None
    own_yaw = piece.turn[0] if isinstance(piece.turn, tuple) else piece.turn
    sin, cos = sine_and_cosine(copy.yaw + (-own_yaw if copy.mirrored else own_yaw))
    if isinstance(footprint, tuple):
        return Obstacle(
            x, z, footprint[0] * width / 2, footprint[1] * depth / 2, 0.0, sin, cos, y + top * height
        )
    radius = footprint * min(width, depth)
    return Obstacle(
        x, z, footprint * width - radius, footprint * depth - radius, radius, sin, cos, y + top * height
    )

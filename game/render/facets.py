"""The flat-shaded shapes that sets are built from: arrays of triangles that face outward.

Each stands on the origin, and is a unit wide, high and deep.
"""

import itertools
import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.content.scenery import Shape
from game.render.vectors import Array

Profile = Sequence[tuple[float, float]]
"""Radius and height, from the bottom up."""


@lru_cache(maxsize=256)
def triangles_of(shape: Shape, sides: int, taper: float) -> Array:
    """`taper` is the width of its top, as a share of its bottom's; for a hoop, how thick it is."""
    match shape:
        case "block":
            radius = math.sqrt(0.5)
            return _lathe([(0, 0), (radius, 0), (radius * taper, 1), (0, 1)], 4)
        case "tube":
            return _lathe([(0, 0), (0.5, 0), (0.5 * taper, 1), (0, 1)], sides)
        case "cone":
            return _lathe([(0, 0), (0.5, 0), (0, 1)], sides)
        case "ball":
            turns = np.linspace(0, math.pi, max(3, sides // 2 + 1) + 1)
            return _lathe(list(zip(np.sin(turns) / 2, 0.5 - np.cos(turns) / 2, strict=True)), sides)
        case "dome":
            return _lathe([(0, 0), (0.5, 0), (0.44, 0.48), (0.26, 0.86), (0, 1)], sides)
        case "rock":
            return _roughened(
                _lathe([(0, -0.1), (0.44, -0.1), (0.52, 0.35), (0.32, 0.85), (0, 1)], min(sides, 6))
            )
        case "roof":
            return _prism([(-0.5, 0), (0.5, 0), (0, 1)])
        case "ramp":
            return _prism([(-0.5, 0), (0.5, 0), (-0.5, 1)])
        case "hoop":
            inner = 0.5 - 0.1 * taper
            return _lathe([(inner, 0), (0.5, 0), (0.5, 1), (inner, 1), (inner, 0)], sides)
        case "arch":
            return _arch()
        case "leaf":
            return _leaf()


def _lathe(profile: Profile, sides: int) -> Array:
    angles = math.tau * (np.arange(sides + 1) + 0.5) / sides
    rings = np.array(
        [[(radius * math.sin(a), y, radius * math.cos(a)) for a in angles] for radius, y in profile]
    )
    return _from_quads(np.stack([rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]], axis=2))


def _prism(outline: Sequence[tuple[float, float]]) -> Array:
    """A convex outline of (z, y), anticlockwise with z to the right, drawn out along X."""
    left, right = ([(x, y, z) for z, y in outline] for x in (-0.5, 0.5))
    ends = [
        (end[0], end[n], end[n + 1], end[n + 1])
        for end in (left, right[::-1])
        for n in range(1, len(end) - 1)
    ]
    sides = [(left[n - 1], right[n - 1], right[n], left[n]) for n in range(len(outline))]
    return _from_quads(np.array([*ends, *sides], dtype=float))


def _arch() -> Array:
    """A piece of wall, cut from below by a half circle. It is walked through along Z."""
    curve = [(-0.5 * math.cos(turn), 0.8 * math.sin(turn)) for turn in np.linspace(0, math.pi, 7)]
    slices = [_prism([start, end, (end[0], 1), (start[0], 1)]) for start, end in itertools.pairwise(curve)]
    return np.asarray(np.concatenate(slices)[..., ::-1] * (1, 1, -1))


def _leaf() -> Array:
    """It reaches along +Z, rises and droops, and is seen from both sides."""
    spine = [(0.0, 0.0, 0.0), (0.0, 1.0, 0.42), (0.0, 0.0, 1.0)]
    upper = np.array([(spine[n], (side, 0.62, 0.48), spine[n + 1]) for side in (-0.5, 0.5) for n in (0, 1)])
    return np.concatenate([upper, upper[:, ::-1]])


def _roughened(triangles: Array) -> Array:
    return np.asarray(
        triangles + 0.08 * np.sin(triangles @ np.array([[17, 31, 5], [11, 3, 23], [29, 13, 19]]))
    )


def _from_quads(quads: Array) -> Array:
    triangles = quads.reshape(-1, 4, 3)[:, [[0, 1, 2], [0, 2, 3]]].reshape(-1, 3, 3)
    areas = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    return np.asarray(triangles[np.abs(areas).sum(axis=1) > 1e-9])

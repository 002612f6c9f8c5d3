"""Arithmetic on single vectors, as tuples. On three numbers, numpy's calls cost more than the work."""

import math
from collections.abc import Sequence

Triple = Sequence[float]


def minus(a: Triple, b: Triple) -> Triple:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def moved(start: Triple, way: Triple, distance: float) -> Triple:
    return start[0] + way[0] * distance, start[1] + way[1] * distance, start[2] + way[2] * distance


def dot(a: Triple, b: Triple) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Triple, b: Triple) -> Triple:
    (x, y, z), (u, v, w) = a, b
    return y * w - z * v, z * u - x * w, x * v - y * u


def unit(vector: Triple) -> Triple:
    """The same direction at length 1. A zero vector stays zero."""
    x, y, z = vector
    length = math.hypot(x, y, z, 1e-6)
    return x / length, y / length, z / length

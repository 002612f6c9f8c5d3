"""Arithmetic on single vectors, as tuples. On three numbers, numpy's calls cost more than the work."""

import math
from collections.abc import Sequence

Triple = Sequence[float]
Axes = tuple[Triple, Triple, Triple]


def plus(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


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


def axes_of(yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Axes:
    """The columns of `vectors.rotation`."""
    sy, sp, sr = math.sin(yaw), math.sin(pitch), math.sin(roll)
    cy, cp, cr = math.cos(yaw), math.cos(pitch), math.cos(roll)
    return (
        (cy * cr + sy * sp * sr, cp * sr, cy * sp * sr - sy * cr),
        (sy * sp * cr - cy * sr, cp * cr, sy * sr + cy * sp * cr),
        (sy * cp, -sp, cy * cp),
    )


def along(axes: Axes, vector: Triple, start: Triple = (0.0, 0.0, 0.0)) -> Triple:
    """Where one gets to from `start` by going as far along each axis as `vector` says."""
    (a, b, c), (x, y, z) = axes, vector
    return (
        start[0] + a[0] * x + b[0] * y + c[0] * z,
        start[1] + a[1] * x + b[1] * y + c[1] * z,
        start[2] + a[2] * x + b[2] * y + c[2] * z,
    )


def mixed(start: Sequence[float], end: Sequence[float], share: float) -> list[float]:
    """For sequences of any one length."""
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]

"""Small 3D helpers. Matrices here act on column vectors, with the translation in the last column."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]
Vector = Sequence[float] | Array

UP = (0.0, 1.0, 0.0)


def rotation(yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """Radians. For something facing +Z, yaw turns it toward +X, pitch bows it, and roll tips it to -X."""
    sy, cy, sp, cp, sr, cr = (f(angle) for angle in (yaw, pitch, roll) for f in (math.sin, math.cos))
    return np.array(
        [
            [cy * cr + sy * sp * sr, sy * sp * cr - cy * sr, sy * cp],
            [cp * sr, cp * cr, -sp],
            [cy * sp * sr - sy * cr, sy * sr + cy * sp * cr, cy * cp],
        ]
    )


def placement(at: Vector, size: Vector = (1.0, 1.0, 1.0), turn: Array | None = None) -> Array:
    """The matrix that scales, then turns, then moves."""
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) if turn is None else turn) * size
    matrix[:3, 3] = at
    return matrix


def unit(vectors: Array) -> Array:
    """Each vector along the last axis, scaled to length 1."""
    scaled: Array = vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True) + 1e-12)
    return scaled


def cross(a: Array, b: Array) -> Array:
    """`np.cross`, several times faster on small arrays."""
    return a[..., [1, 2, 0]] * b[..., [2, 0, 1]] - a[..., [2, 0, 1]] * b[..., [1, 2, 0]]


def plane_of(axis: Vector, spin: float = 0.0) -> tuple[Vector, Vector]:
    """Two unit vectors at right angles to a unit `axis` and to each other, turned about it by `spin`."""
    x, y, z = axis
    level = math.hypot(x, z)
    first = (z / level, 0.0, -x / level) if level > 1e-6 else (1.0, 0.0, 0.0)
    second = (y * first[2], z * first[0] - x * first[2], -y * first[0])
    sin, cos = math.sin(spin), math.cos(spin)
    pairs = list(zip(first, second, strict=True))
    return [a * cos + b * sin for a, b in pairs], [b * cos - a * sin for a, b in pairs]

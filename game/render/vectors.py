"""Small 3D helpers. Matrices here act on column vectors, with the translation in the last column."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.render.triples import Triple, axes_of

Array = NDArray[np.floating]
Vector = Sequence[float] | Array

UP = (0.0, 1.0, 0.0)
_IDENTITY = np.eye(4)
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


def rotation(yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """Radians. For something facing +Z, yaw turns it toward +X, pitch bows it, and roll tips it to -X."""
    x, y, z = axes_of(yaw, pitch, roll)
    return np.array((*x, *y, *z)).reshape(3, 3).T


def placement(at: Vector, size: Vector = (1.0, 1.0, 1.0), turn: Array | None = None) -> Array:
    """The matrix that scales, then turns, then moves."""
    matrix = _IDENTITY.copy()
    matrix[:3, :3] = (_IDENTITY[:3, :3] if turn is None else turn) * size
    matrix[:3, 3] = at
    return matrix


def unit(vectors: Array) -> Array:
    """Each vector along the last axis, scaled to length 1."""
    scaled: Array = vectors / np.sqrt(np.vecdot(vectors, vectors)[..., np.newaxis] + 1e-12)
    return scaled


def cross(a: Array, b: Array) -> Array:
    """`np.cross`, several times faster on small arrays."""
    return a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1)


def plane_of(axis: Vector, spin: float = 0.0) -> tuple[Triple, Triple]:
    """Two unit vectors at right angles to a unit `axis` and to each other, turned about it by `spin`."""
    x, y, z = axis
    level = math.hypot(x, z)
    ax, az = (z / level, -x / level) if level > 1e-6 else (1.0, 0.0)  # the first is level
    bx, by, bz = y * az, z * ax - x * az, -y * ax
    sin, cos = math.sin(spin), math.cos(spin)
    first = [ax * cos + bx * sin, by * sin, az * cos + bz * sin]
    return first, [bx * cos - ax * sin, by * cos, bz * cos - az * sin]


def stood_along(axis: Array) -> Array:
    """A rotation that takes +Y to a unit `axis`."""
    across, ahead = plane_of(axis.tolist())
    return np.column_stack([across, axis, np.negative(ahead)])

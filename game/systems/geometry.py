"""Directions on the floor, from arithmetic that every platform rounds alike."""

import math

from game.components import Transform

TOUCHING = 1e-9  # centres nearer than this have no direction between them


def direction(start: Transform, end: Transform) -> tuple[float, float, float]:
    """The unit vector (x, z) from one body to another, and the distance. It is +X on the same spot."""
    x, z = end.x - start.x, end.z - start.z
    distance = math.sqrt(x * x + z * z)
    if not TOUCHING < distance < math.inf:
        return 1.0, 0.0, distance
    return x / distance, z / distance, distance

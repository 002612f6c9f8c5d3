"""This module computes directions on the floor, with arithmetic that every platform rounds the same."""

import math

from game.components import Transform

TOUCHING = 1e-9  # centres nearer than this have no direction between them


def direction(start: Transform, end: Transform) -> tuple[float, float, float]:
    """This returns `(x, z, distance)` from the `Transform` `start` to the `Transform` `end`.

    (x, z) is a vector of length 1, and is (1, 0) if both are at the same position. The distance is in the
    units of `Transform`.
    """
    x, z = end.x - start.x, end.z - start.z
    distance = math.sqrt(x * x + z * z)
    if not TOUCHING < distance < math.inf:
        return 1.0, 0.0, distance
    return x / distance, z / distance, distance

"""This module computes directions on the floor, with arithmetic that every platform rounds the same."""

import math

from game.components import Transform

TOUCHING = 1e-9  # centres nearer than this have no direction between them
MARGIN = 1e-12  # corrections overshoot by this, so rounding never leaves a limit broken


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


def faces(body: Transform, other: Transform) -> bool:
    """This returns whether the `Transform` `other` is in front of the `Transform` `body`."""
    x, z, _ = direction(body, other)
    return x * body.facing_x + z * body.facing_z > 0


def face(body: Transform, target: Transform) -> None:
    """This turns the `Transform` `body` toward the `Transform` `target`."""
    x, z, distance = direction(body, target)
    if distance > TOUCHING:
        body.facing_x, body.facing_z = x, z


def keep_inside(body: Transform, radius: float) -> None:
    """This moves the `Transform` `body` to the nearest position within `radius` of the centre."""
    distance = math.sqrt(body.x * body.x + body.z * body.z)
    if distance > radius:
        scale = (radius - MARGIN) / distance
        body.x, body.z = body.x * scale, body.z * scale

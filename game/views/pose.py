"""A pose as an array of eight rows, which can be blended, exaggerated and mirrored by arithmetic."""

import numpy as np

from game.content.poses import KeyPose
from game.render.vectors import Array

ROWS = KeyPose.__struct_fields__
HIPS, HIPS_TURN, CHEST_TURN, HEAD_TURN, LEAD_HAND, REAR_HAND, LEAD_FOOT, REAR_FOOT = range(len(ROWS))
TURNS = slice(HIPS_TURN, LEAD_HAND)
HANDS = slice(LEAD_HAND, LEAD_FOOT)
LIMBS = slice(LEAD_HAND, None)

_SWAPPED = np.array([HIPS, HIPS_TURN, CHEST_TURN, HEAD_TURN, REAR_HAND, LEAD_HAND, REAR_FOOT, LEAD_FOOT])
_FLIPPED = np.array([(-1, 1, 1), *[(-1, 1, -1)] * 3, *[(-1, 1, 1)] * 4], dtype=float)
_UNITS = np.ones((len(ROWS), 3))
_UNITS[TURNS] = np.radians(1)


def as_array(pose: KeyPose, guard: KeyPose) -> Array:
    return np.asarray(np.array([getattr(pose, name) or getattr(guard, name) for name in ROWS]) * _UNITS)


def mix(start: Array, end: Array, share: float) -> Array:
    return start + (end - start) * share


def mirrored(pose: Array) -> Array:
    """The same pose with the other side leading."""
    return np.asarray(pose.take(_SWAPPED, axis=0) * _FLIPPED)

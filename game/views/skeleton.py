"""From a pose to a matrix for each bone."""

from collections.abc import Iterator

import numpy as np

from game.content.body import BoneName, Bones, Part
from game.content.people import Garment
from game.render.vectors import Array, cross, placement, rotation, unit
from game.views.pose import CHEST_TURN, HEAD_TURN, HIPS, HIPS_TURN, LIMBS

BONE_ROWS: dict[BoneName, tuple[int, ...]] = {
    "hips": (0,),
    "chest": (1,),
    "head": (2,),
    "upper_arm": (3, 4),
    "thigh": (5, 6),
    "forearm": (7, 8),
    "shin": (9, 10),
    "hand": (11, 12),
    "foot": (13, 14),
}
"""Where each bone is in what `solve` returns; left, then right."""

_MIRROR = np.diag([-1.0, 1.0, 1.0, 1.0])
_SIDES = np.array([(1, 1, 1), (-1, 1, 1)])
_ELBOWS_POINT = np.array([0.55, -0.7, -0.45]) * _SIDES
_KNEES_POINT = np.array([0.25, 0.3, 1.0]) * _SIDES
PLANTED_BELOW, POINTED_ABOVE = 0.125, 0.5  # the heights of an ankle


def solve(pose: Array, bones: Bones) -> Array:
    """Fifteen 4 × 4 matrices, in the figure's own space. A target out of reach is pointed at."""
    hips = placement(pose[HIPS], turn=rotation(*pose[HIPS_TURN]))
    chest = hips @ placement(bones.waist, turn=rotation(*pose[CHEST_TURN]))
    head = chest @ placement(bones.neck, turn=rotation(*pose[HEAD_TURN]))

    # Both arms and both legs at once.
    shoulders = (_SIDES * bones.shoulder) @ chest[:3, :3].T + chest[:3, 3]
    hip_joints = (_SIDES * bones.hip) @ hips[:3, :3].T + hips[:3, 3]
    roots = np.concatenate([shoulders, hip_joints])
    points = np.concatenate([_ELBOWS_POINT @ chest[:3, :3].T, _KNEES_POINT @ hips[:3, :3].T])
    upper = np.array([[bones.upper_arm]] * 2 + [[bones.thigh]] * 2)
    lower = np.array([[bones.forearm]] * 2 + [[bones.shin]] * 2)
    joints, ends, hinges = _bend(roots, pose[LIMBS], points, upper, lower)

    matrices = np.zeros((15, 4, 4))
    matrices[:3] = hips, chest, head
    matrices[3:, 3, 3] = 1
    matrices[3:, :3, 3] = np.concatenate([roots, joints, ends])
    up_upper, up_lower = (roots - joints) / upper, (joints - ends) / lower
    up_ends = up_lower.copy()
    sideways = np.concatenate([hinges] * 3)

    # A foot lies flat on the floor, and follows the shin as it lifts.
    lifted = (ends[2:, 1:2] - PLANTED_BELOW) / (POINTED_ABOVE - PLANTED_BELOW)
    lifted = np.maximum(lifted, 1 - up_lower[2:, 1:2] * 2).clip(0, 1)
    up_ends[2:] = unit(up_lower[2:] * lifted + (1 - lifted) * (0, 1, 0))
    ups = np.concatenate([up_upper, up_lower, up_ends])
    aheads = unit(cross(sideways, ups))
    matrices[3:, :3, 0], matrices[3:, :3, 1], matrices[3:, :3, 2] = cross(ups, aheads), ups, aheads
    return matrices


def _bend(roots: Array, targets: Array, points: Array, upper: Array, lower: Array) -> tuple[Array, ...]:
    """Two-bone limbs: each one's middle joint, its end, and the axis of its hinge."""
    spans = targets - roots
    along = unit(spans)
    length = np.clip((spans * along).sum(axis=1, keepdims=True), 0.1, (upper + lower) * 0.999)
    hinges = unit(cross(points, along))
    ahead = (upper * upper - lower * lower + length * length) / (2 * length)
    aside = np.sqrt(np.maximum(upper * upper - ahead * ahead, 0))
    joints = roots + along * ahead + cross(along, hinges) * aside
    return joints, roots + along * length, hinges


def on_bones(part: Part | Garment) -> Iterator[tuple[int, Array]]:
    """The row of each bone that bears it, and its place there. On the right it is mirrored."""
    matrix = placement(part.at, part.size, rotation(*np.radians(part.turn)))
    for side, bone, local in zip(
        ("left", "right"), BONE_ROWS[part.bone], (matrix, _MIRROR @ matrix @ _MIRROR), strict=False
    ):
        if part.only in (None, side):
            yield bone, local

"""From a pose to a matrix for each bone."""

import math
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain

import numpy as np

from game.content.body import BoneName, Bones, MeshName, Part
from game.content.people import Garment
from game.render.triples import Triple, along, axes_of, cross, minus, moved, unit
from game.render.vectors import Array, placement, rotation
from game.views.easing import ramp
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
_IDENTITIES = np.tile(np.eye(4), (15, 1, 1))
PLANTED_BELOW, POINTED_ABOVE = 0.125, 0.5  # the heights of an ankle

Bone = tuple[Triple, Triple, Triple, Triple]
"""Its X, Y and Z axes, and its joint."""


def solve(pose: Array, bones: Bones) -> Array:
    """Fifteen 4 × 4 matrices, in the figure's own space. A target out of reach is pointed at."""
    rows = pose.tolist()
    hips: Bone = (*axes_of(*rows[HIPS_TURN]), rows[HIPS])
    chest = _jointed(hips, bones.waist, rows[CHEST_TURN])
    head = _jointed(chest, bones.neck, rows[HEAD_TURN])
    arm = (chest, bones.shoulder, (0.55, -0.7, -0.45), bones.upper_arm, bones.forearm)
    leg = (hips, bones.hip, (0.25, 0.3, 1.0), bones.thigh, bones.shin)
    limbs = map(_reach, (arm, arm, leg, leg), (1, -1, 1, -1), rows[LIMBS])
    uppers, lowers, ends = zip(*limbs, strict=True)

    solved = (hips, chest, head, *uppers, *lowers, *ends[:2], *map(_foot, ends[2:]))
    matrices = _IDENTITIES.copy()
    floats = np.fromiter(chain.from_iterable(chain.from_iterable(solved)), float, 15 * 12)
    matrices[:, :3] = floats.reshape(15, 4, 3).transpose(0, 2, 1)
    return matrices


def _jointed(parent: Bone, at: Triple, turn: Triple) -> Bone:
    axes, (x, y, z) = parent[:3], axes_of(*turn)
    return along(axes, x), along(axes, y), along(axes, z), along(axes, at, parent[3])


def _reach(limb: tuple[Bone, Triple, Triple, float, float], side: int, target: Triple) -> tuple[Bone, ...]:
    """The upper bone, lower bone and end of a limb. `side` is 1 on the left and -1 on the right.

    A limb is its parent, its place on that, the way its middle joint points, and its two lengths.
    """
    parent, (x, y, z), (out, up, ahead), upper, lower = limb
    axes = parent[:3]
    root = along(axes, (x * side, y, z), parent[3])
    way = unit(minus(target, root))
    length = min(max(math.dist(target, root), 0.1), (upper + lower) * 0.999)
    hinge = unit(cross(along(axes, (out * side, up, ahead)), way))
    onward = (upper * upper - lower * lower + length * length) / (2 * length)
    aside = math.sqrt(max(upper * upper - onward * onward, 0))
    joint, end = moved(moved(root, way, onward), cross(way, hinge), aside), moved(root, way, length)
    up_upper, up_lower = unit(minus(root, joint)), unit(minus(joint, end))
    lower_axes = hinge, up_lower, cross(hinge, up_lower)
    return (hinge, up_upper, cross(hinge, up_upper), root), (*lower_axes, joint), (*lower_axes, end)


def _foot(end: Bone) -> Bone:
    """It lies flat on the floor, and follows the shin as it lifts."""
    hinge, shin, _, ankle = end
    lifted = min(max(ramp(ankle[1], PLANTED_BELOW, POINTED_ABOVE), 1 - shin[1] * 2), 1)
    up = unit(moved((0.0, 1 - lifted, 0.0), shin, lifted))
    ahead = unit(cross(hinge, up))
    return cross(up, ahead), up, ahead, ankle


def on_bones(part: Part | Garment) -> Iterator[tuple[int, Array]]:
    """The row of each bone that bears it, and its place there. On the right it is mirrored."""
    matrix = placement(part.at, part.size, rotation(*np.radians(part.turn)))
    for side, bone, local in zip(
        ("left", "right"), BONE_ROWS[part.bone], (matrix, _MIRROR @ matrix @ _MIRROR), strict=False
    ):
        if part.only in (None, side):
            yield bone, local


def spans_of(counts: Mapping[MeshName, int]) -> dict[MeshName, slice]:
    """Where each mesh's pieces lie, once all are in one array in this order."""
    ends = accumulate(counts.values())
    return {mesh: slice(end - count, end) for (mesh, count), end in zip(counts.items(), ends, strict=True)}

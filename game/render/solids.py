"""Sorts a scene's solids into as few draws as it can, leaving out what the camera cannot see."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.camera import Camera
from game.render.meshes import BLOCKS, Cut, Family
from game.render.scene import SOLID_ATTRIBUTES, Environment, Scene
from game.render.vectors import Array

ATTRIBUTES = (*SOLID_ATTRIBUTES, "cut")
MATRIX, GIVES_WAY, CUT = slice(0, 12), 4 * ATTRIBUTES.index("glow") + 3, 4 * ATTRIBUTES.index("cut")
SPECK = 10  # pixels; a solid no longer than this is drawn with eight corners
OUTLINED_UNTIL = 0.2  # of the way into the fog, where too little contrast is left to smooth


class Solids(NamedTuple):
    """Rows laid out as `ATTRIBUTES`."""

    everything: Array
    opaque: dict[Family, Array]
    see_through: dict[Family, Array]
    outlined: dict[Family, Array]
    by_family: dict[Family, Array]


def sort_solids(scene: Scene, pixel_height: int, *, outlines: bool) -> Solids:
    rows, members = _gather(scene)
    centres, longest = centres_and_lengths(rows)
    longest = longest.max(axis=1, initial=0)
    seen, depth = _in_view(scene.camera, centres, longest)
    pixels_a_unit = pixel_height / (2 * math.tan(math.radians(scene.camera.fov / 2)))
    gives_way = rows[:, GIVES_WAY] > 0
    speck = (longest * pixels_a_unit <= SPECK * depth) & ~gives_way

    def split(wanted: NDArray[np.bool_]) -> dict[Family, Array]:
        return {family: rows[span][wanted[span]] for family, span in members.items()}

    whole = seen & ~speck
    return Solids(
        everything=rows,
        opaque={**split(whole & ~gives_way), "speck": rows[seen & speck]},
        see_through=split(whole & gives_way),
        outlined=split(whole & _in_clear_air(scene.environment, centres)) if outlines else {},
        by_family={family: rows[span] for family, span in members.items()},
    )


def centres_and_lengths(rows: Array) -> tuple[Array, Array]:
    """Each solid's centre, and its length along each of its own axes."""
    matrices = rows[:, MATRIX].reshape(-1, 3, 4)
    axes = matrices[:, :, :3]
    return matrices[:, :, 3], np.sqrt(np.einsum("nij,nij->nj", axes, axes))


def _gather(scene: Scene) -> tuple[Array, dict[Family, slice]]:
    """Every solid with its cut, family by family, and the rows that each family takes."""
    rows = np.empty((sum(len(some) for each in scene.solids.values() for some in each), CUT + 4), np.float32)
    members: dict[Family, slice] = {}
    end = 0
    for mesh in sorted(scene.solids, key=lambda mesh: mesh not in BLOCKS):
        family: Family = "box" if mesh in BLOCKS else mesh
        start = end
        for some in scene.solids[mesh]:
            rows[end : end + len(some), :CUT] = some
            end += len(some)
        rows[start:end, CUT:] = BLOCKS.get(mesh, Cut()).row()
        members[family] = slice(members.get(family, slice(start, end)).start, end)
    return rows, members


def _in_clear_air(air: Environment, centres: Array) -> NDArray[np.bool_]:
    reach = air.fog_from + OUTLINED_UNTIL * (air.fog_until - air.fog_from)
    return np.asarray(np.square(centres - air.focus).sum(axis=1) < reach * reach)


def _in_view(camera: Camera, centres: Array, longest: Array) -> tuple[NDArray[np.bool_], Array]:
    """Whether any of each solid may be in the picture, and how far ahead of the eye it is."""
    matrix, sides = camera.view_projection, camera.sides
    inside_by = (centres @ sides[:3] + sides[3]).min(axis=1, initial=math.inf)
    return inside_by > -0.87 * longest, centres @ matrix[:3, 3] + matrix[3, 3]  # half a cube's diagonal

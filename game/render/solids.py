"""Sorts a scene's solids into as few draws as it can, leaving out what the camera cannot see."""

import itertools
import math
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from game.content.body import MeshName
from game.render.camera import Camera
from game.render.meshes import BLOCKS, Cut, Family
from game.render.scene import SOLID_ATTRIBUTES, Environment, Scene
from game.render.vectors import Array

ATTRIBUTES = (*SOLID_ATTRIBUTES, "cut")
MATRIX, GIVES_WAY, CUT = slice(0, 12), 4 * ATTRIBUTES.index("glow") + 3, 4 * ATTRIBUTES.index("cut")
SPECK = 10  # pixels; a solid no longer than this is drawn with eight corners
DOT = 9  # pixels; in a crowd, one no longer than this is drawn with four
OUTLINED_UNTIL = 0.2  # of the way into the fog, where too little contrast is left to smooth
# A product with this sums a matrix's columns, many times faster than `sum` over a short axis.
_BY_COLUMN = np.tile(np.eye(4, 3, dtype=np.float32), (3, 1))
_CUTS = {mesh: np.array(BLOCKS.get(mesh, Cut()).row(), np.float32) for mesh in get_args(MeshName)}


class Solids(NamedTuple):
    """Rows laid out as `ATTRIBUTES`."""

    everything: Array
    opaque: dict[Family, Array]
    see_through: dict[Family, Array]
    outlined: dict[Family, Array]
    by_family: dict[Family, Array]
    distant: Array | None = None
    """Opaque boxes deep in the fog, if they were asked for apart. Light per pixel would be lost on them."""
    dots: Array | None = None
    """The smallest specks of a crowd, if they were asked for apart. They are not in `everything` either."""


def sort_solids(
    scene: Scene, pixel_height: int, *, outlines: bool, distant: bool = False, dots: bool = False
) -> Solids:
    rows, members = _gather(scene)
    centres, lengths = centres_and_lengths(rows)
    longest = np.maximum(np.maximum(lengths[:, 0], lengths[:, 1]), lengths[:, 2])
    seen, depth = _in_view(scene.camera, centres, longest)
    pixels_a_unit = pixel_height / (2 * math.tan(math.radians(scene.camera.fov / 2)))
    is_opaque = rows[:, GIVES_WAY] <= 0
    speck = (longest <= SPECK / pixels_a_unit * depth) & is_opaque
    everything, smallest = rows, None
    if dots:
        is_dot = (longest <= DOT / pixels_a_unit * depth) & is_opaque
        everything, smallest = rows.compress(~is_dot, axis=0), rows.compress(seen & is_dot, axis=0)
        seen &= ~is_dot

    whole, far = seen & ~speck, None
    is_clear = _in_clear_air(scene.environment, centres) if outlines or distant else whole
    if distant and "box" in members:
        is_far = whole & is_opaque & ~is_clear
        is_far[members["box"].stop :] = False  # the boxes come first
        whole, far = whole & ~is_far, rows.compress(is_far, axis=0)
    return Solids(
        everything=everything,
        opaque={**_split(rows, members, whole & is_opaque), "speck": rows.compress(seen & speck, axis=0)},
        see_through=_split(rows, members, whole & ~is_opaque),
        outlined=_split(rows, members, whole & is_clear) if outlines else {},
        by_family={family: rows[span] for family, span in members.items()},
        distant=far,
        dots=smallest,
    )


def centres_and_lengths(rows: Array) -> tuple[Array, Array]:
    """Each solid's centre, and its length along each of its own axes."""
    return rows[:, 3:12:4], np.sqrt(np.square(rows[:, MATRIX]) @ _BY_COLUMN)


def _gather(scene: Scene) -> tuple[Array, dict[Family, slice]]:
    """Every solid with its cut, family by family, and the rows that each family takes."""
    meshes = sorted(scene.solids, key=lambda mesh: mesh not in BLOCKS)
    counts = [sum(map(len, scene.solids[mesh])) for mesh in meshes]
    rows = np.empty((sum(counts), CUT + 4), np.float32)
    members: dict[Family, slice] = {}
    if len(rows):
        np.concatenate([some for mesh in meshes for some in scene.solids[mesh]], out=rows[:, :CUT])
    for mesh, count, end in zip(meshes, counts, itertools.accumulate(counts), strict=True):
        family: Family = "box" if mesh in BLOCKS else mesh
        rows[end - count : end, CUT:] = _CUTS[mesh]
        members[family] = slice(0 if mesh in BLOCKS else end - count, end)
    return rows, members


def _split(rows: Array, members: dict[Family, slice], wanted: NDArray[np.bool_]) -> dict[Family, Array]:
    """The wanted rows of each family, cut from one copy."""
    (chosen,) = wanted.nonzero()
    kept, ends = rows.take(chosen, axis=0), chosen.searchsorted([span.stop for span in members.values()])
    spans = itertools.pairwise([0, *ends.tolist()])
    return {family: kept[start:end] for family, (start, end) in zip(members, spans, strict=True)}


def _in_clear_air(air: Environment, centres: Array) -> NDArray[np.bool_]:
    reach = air.fog_from + OUTLINED_UNTIL * (air.fog_until - air.fog_from)
    return np.asarray(np.square(centres - air.focus).sum(axis=1) < reach * reach)


def _in_view(camera: Camera, centres: Array, longest: Array) -> tuple[NDArray[np.bool_], Array]:
    """Whether any of each solid may be in the picture, and how far ahead of the eye it is."""
    matrix, sides = camera.view_projection, camera.sides
    inside_by = (sides[:3].T @ centres.T + sides[3:].T).min(axis=0)
    return inside_by > -0.87 * longest, centres @ matrix[:3, 3] + matrix[3, 3]  # half a cube's diagonal

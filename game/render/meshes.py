"""The primitives that solids are made of. Each is closed, fills a unit cube, and has bevelled edges.

Bevels let neighbouring faces share vertices and normals, so no crease is a hard, jagged line.
"""

import itertools
import math
from collections.abc import Callable
from functools import cache, partial
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.body import MeshName
from game.render.vectors import Array, cross, unit

FACE_LAYOUT = {"position": 3, "normal": 3}
FIN_LAYOUT = {**FACE_LAYOUT, "other_end": 3, "left_tip": 3, "right_tip": 3, "outer": 1}
BEVEL = 0.11
DRUM_SIDES = 96
DRUM_TOP = 0.99  # a share of its radius that is all inside its bevel

Family = MeshName | Literal["speck"]
"""The solids of one draw: "box" is all the `BLOCKS`, and "speck" whatever is too small to show its shape."""


class Geometry(NamedTuple):
    """A row of floats for each vertex, named by `layout`, and three vertex numbers for each triangle."""

    layout: dict[str, int]
    vertices: Array
    triangles: NDArray[np.integer]


class Cut(NamedTuple):
    """A box, with its lower and upper ends narrowed to these shares."""

    bottom: float = 1.0
    top: float = 1.0
    bevel: float = BEVEL

    def row(self) -> tuple[float, ...]:
        """For shaders/solid.glsl, which cuts the plain box to this shape."""
        return self.bottom, self.top, self.bevel / BEVEL, 0.0


BLOCKS: dict[MeshName, Cut] = {
    "box": Cut(),
    "slab": Cut(bevel=0.03),
    "wedge": Cut(bottom=0.68),
    "pyramid": Cut(top=0.04, bevel=0.04),
}


def coarseness(pixel_height: int) -> int:
    """By how much to divide a circle's sides. At a quarter of the size, half of them look as round."""
    return 4 if pixel_height <= 720 // 16 else 2 if pixel_height <= 720 // 4 else 1


def _box(bottom: float, top: float, bevel: float) -> Geometry:
    vertices: list[list[float]] = []
    number = {}
    for corner, axis in itertools.product(itertools.product((-1, 1), repeat=3), range(3)):
        normal = np.eye(3)[axis] * corner
        position = np.array(corner) * (0.5 - bevel) + normal * bevel
        position[[0, 2]] *= bottom + (top - bottom) * (position[1] + 0.5)
        normal[1] += (bottom - top) / 2 * (axis != 1)
        number[corner, axis] = len(vertices)
        vertices.append([*position, *normal])

    def vertex(axis: int, signs: tuple[int, int, int], face: int) -> int:
        """`signs` and `face` count from `axis`."""
        x, y, z = (signs[(index - axis) % 3] for index in range(3))
        return number[(x, y, z), (axis + face) % 3]

    square = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    quads = [[vertex(axis, (s, *c), 0) for c in square] for axis in range(3) for s in (-1, 1)]
    quads += [
        [vertex(axis, (end, *c), face) for end, face in ((-1, 1), (1, 1), (1, 2), (-1, 2))]
        for axis in range(3)
        for c in square
    ]
    corners = [[first, first + 1, first + 2] for first in range(0, 24, 3)]
    return _closed(vertices, corners + _split(quads))


def _lathe(profile: list[tuple[float, float, float]], sides: int) -> Geometry:
    """Spin a profile of (radius, height, the normal's slope in radians), top first, and cap both ends."""
    angles = [math.tau * side / sides for side in range(sides)]
    vertices = [
        [
            r * math.cos(a),
            y,
            r * math.sin(a),
            math.cos(up) * math.cos(a),
            math.sin(up),
            math.cos(up) * math.sin(a),
        ]
        for r, y, up in profile
        for a in angles
    ]
    top, bottom = len(vertices), len(vertices) + 1
    vertices += [[0, 0.5, 0, 0, 1, 0], [0, -0.5, 0, 0, -1, 0]]
    around = [(side, (side + 1) % sides) for side in range(sides)]
    bands = [
        [row + a, row + b, row + sides + b, row + sides + a]
        for row in range(0, top - sides, sides)
        for a, b in around
    ]
    caps = [[pole, row + a, row + b] for pole, row in ((top, 0), (bottom, top - sides)) for a, b in around]
    return _closed(vertices, caps + _split(bands))


def _sphere(sides: int, bands: int) -> Geometry:
    slopes = [math.pi * (0.5 - band / bands) for band in range(1, bands)]
    return _lathe([(math.cos(up) / 2, math.sin(up) / 2, up) for up in slopes], sides)


def _cylinder(sides: int, inset: float, drop: float) -> Geometry:
    upper = [(0.5 - inset, 0.5, math.pi / 2), (0.5, 0.5 - drop, 0.0)]
    return _lathe(upper + [(r, -y, -up) for r, y, up in reversed(upper)], sides)


def _split(quads: list[list[int]]) -> list[list[int]]:
    return [triangle for a, b, c, d in quads for triangle in ([a, b, c], [a, c, d])]


def _closed(vertices: list[list[float]], triangles: list[list[int]]) -> Geometry:
    """A convex shape, with every triangle wound to face outward."""
    rows, faces = np.array(vertices, dtype=float), np.array(triangles)
    inward = (_face_normals(rows, faces) * rows[faces[:, 0], :3]).sum(axis=1) < 0
    faces[inward] = faces[inward, ::-1]
    return Geometry(FACE_LAYOUT, rows, faces)


def _face_normals(vertices: Array, triangles: NDArray[np.integer]) -> Array:
    a, b, c = vertices[triangles.T, :3]
    return unit(cross(b - a, c - a))


def _speck() -> Geometry:
    corners = [[x, y, z, x, y, z] for x, y, z in itertools.product((-0.47, 0.47), repeat=3)]
    sides = [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]]
    return _closed(corners, _split(sides))


_BUILDERS: dict[Family, Callable[[], Geometry]] = {
    **{name: partial(_box, *cut) for name, cut in BLOCKS.items()},
    "speck": _speck,
    "sphere": partial(_sphere, sides=16, bands=9),
    "cylinder": partial(_cylinder, sides=12, inset=0.07, drop=0.06),
    "cone": partial(_lathe, [(0.05, 0.47, 0.6), (0.5, -0.44, 0.4), (0.43, -0.5, -math.pi / 2)], sides=8),
    "drum": partial(_cylinder, sides=DRUM_SIDES, inset=0.004, drop=0.1),
}


@cache
def faces(name: Family) -> Geometry:
    return _BUILDERS[name]()


@cache
def floor(hole: float = 0.0) -> Geometry:
    """A drum with no underside, and with a `hole` of that share of its radius in its top.

    The top is a few large triangles with ever smaller ears, since thin ones are slow in software.
    """
    layout, vertices, _ = faces("drum")
    centre, coarse = len(vertices) - 2, range(0, DRUM_SIDES, 8)
    inner = vertices[coarse] * (hole, 1, hole, 1, 1, 1)
    top = []
    for number, at in enumerate(coarse):
        own, following = centre + number, centre + (number + 1) % len(coarse)
        top += [[own, (at + 8) % DRUM_SIDES, at], [own, following, (at + 8) % DRUM_SIDES]]
    triangles = np.concatenate([top, _ears(len(coarse), DRUM_SIDES), _drum_side()])
    return Geometry(layout, np.concatenate([vertices[:centre], inner]), triangles)


@cache
def lid(sides: int) -> Geometry:
    """A polygon in a drum's top, of 6, 12, 24 or 48 sides: one large triangle, with ever smaller ears."""
    layout, vertices, _ = faces("drum")
    middle = [0, 2 * DRUM_SIDES // 3, DRUM_SIDES // 3]
    return Geometry(layout, vertices[:DRUM_SIDES], np.vstack([middle, _ears(3, sides)]))


@cache
def rim(sides: int) -> Geometry:
    """A drum with no underside, and only as much of its top as a polygon of so many sides leaves bare."""
    layout, vertices, _ = faces("drum")
    return Geometry(layout, vertices, np.concatenate([_ears(sides, DRUM_SIDES), _drum_side()]))


def _ears(sides: int, until: int) -> NDArray[np.integer]:
    """Ever smaller triangles, which double the sides of a polygon in a drum's top `until` it has so many."""
    ears = []
    while (sides := 2 * sides) <= until:
        step = DRUM_SIDES // sides
        ears += [[at, (at + 2 * step) % DRUM_SIDES, at + step] for at in range(0, DRUM_SIDES, 2 * step)]
    return np.array(ears, int).reshape(-1, 3)


def _drum_side() -> NDArray[np.integer]:
    """The triangles that touch neither of its poles, which are its last two vertices."""
    _, vertices, triangles = faces("drum")
    return np.asarray(triangles[(triangles < len(vertices) - 2).all(axis=1)])


@cache
def fins(name: Family) -> Geometry:
    """A quad for each edge that can be a silhouette. See shaders/edge.vert."""
    _, vertices, triangles = faces(name)
    normals = _face_normals(vertices, triangles)
    owner = {
        (a, b): (face, tip)
        for face, corners in enumerate(triangles.tolist())
        for a, b, tip in (corners, corners[1:] + corners[:1], corners[2:] + corners[:2])
    }
    alike = (normals @ normals.T >= 0.9999).tolist()
    points = np.array(
        [
            (end, other, left, owner[b, a][1], 1) if outer else (end, end, end, end, 0)
            for (a, b), (face, left) in owner.items()
            if a < b and not alike[face][owner[b, a][0]]
            for end, other, outer in ((a, b, 0), (a, b, 1), (b, a, 1), (b, a, 0))
        ]
    )
    points, numbers = np.unique(points, axis=0, return_inverse=True)  # fins share their inner corners
    rows = np.hstack([vertices[points[:, 0]], *vertices[points[:, 1:4].T, :3], points[:, 4:]])
    return Geometry(FIN_LAYOUT, rows, np.array(_split(numbers.reshape(-1, 4).tolist())))


@cache
def strip(segments: int) -> Geometry:
    """A unit square in `segments` slices, for a vertex shader to bend."""
    corners = [(step / segments, side) for step in range(segments + 1) for side in (0, 1)]
    quads = [[first, first + 2, first + 3, first + 1] for first in range(0, 2 * segments, 2)]
    return Geometry({"corner": 2}, np.array(corners), np.array(_split(quads)))


@cache
def dial(sides: int, bands: tuple[int, ...]) -> Geometry:
    """Bands of so many rings each, for shaders/dial.vert to lay out. Bands share no vertices."""
    rings = [(step / steps, band) for band, steps in enumerate(bands) for step in range(steps + 1)]
    spots = [(side / sides, *ring) for ring in rings for side in range(sides + 1)]
    quads = [
        [first, first + 1, first + sides + 2, first + sides + 1]
        for first, (turn, outward, _) in enumerate(spots)
        if turn < 1 and outward < 1
    ]
    return Geometry({"spot": 3}, np.array(spots), np.array(_split(quads)))

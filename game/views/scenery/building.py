"""From pieces to triangles."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.content.layout import Copy, copies_of
from game.content.scenery import Catalogue, Light, Piece, props
from game.render import model
from game.render.colour import linear
from game.render.facets import triangles_of
from game.render.vectors import Array, placement, rotation, stood_along

FACET_VARIETY = 0.07  # how much one face's colour may differ from the next's
LONG_EDGE = 3.0


class Lamp(NamedTuple):
    at: Array
    light: Light


class Built(NamedTuple):
    triangles: Array
    lamps: list[Lamp]


def build(
    copies: Iterable[Copy],
    colour: str = "#ffffff",
    catalogue: Catalogue = props,
    fits: Callable[[Array], bool] | None = None,
) -> Built:
    """`colour` is for the pieces that name none. `fits` gets points all over a copy, and may refuse it."""
    triangles, lamps = [model.facets(np.zeros((0, 3, 3)), (0, 0, 0))], []
    for copy in copies:
        own, matrix = _unplaced(copy.piece, colour, catalogue), _matrix_of(copy)
        placed = own.triangles[:, ::-1].copy() if copy.mirrored else own.triangles.copy()
        placed[..., model.POSITION] = placed[..., model.POSITION] @ matrix[:3, :3].T + matrix[:3, 3]
        lit = [Lamp(matrix[:3, :3] @ lamp.at + matrix[:3, 3], lamp.light) for lamp in own.lamps]
        if fits is None or fits(_extent(placed, lit)):
            triangles.append(placed)
            lamps += lit
    return Built(np.concatenate(triangles), lamps)


def build_pieces(pieces: Iterable[Piece], colour: str, catalogue: Catalogue = props) -> Built:
    copies = (copy for seed, piece in enumerate(pieces) for copy in copies_of(piece, seed))
    return build(copies, colour, catalogue)


def models_of(triangles: Array) -> list[model.Model]:
    """What is opaque, and what is not."""
    opaque = (triangles[..., model.OPACITY] == 1).all(axis=1)
    return [model.Model(triangles, some) for some in (opaque, ~opaque) if some.any()]


def _extent(triangles: Array, lamps: Iterable[Lamp]) -> Array:
    """Every corner, points along each long edge, and the tip of every flame."""
    starts, ends = (triangles[:, order, model.POSITION].reshape(-1, 3) for order in ([0, 1, 2], [1, 2, 0]))
    is_long = np.abs(ends - starts).max(axis=1, initial=0) > LONG_EDGE
    along = np.linspace(starts[is_long], ends[is_long], 16).reshape(-1, 3)
    return np.vstack([starts, along, *(at + (0.0, light.flame, 0.0) for at, light in lamps if light.flame)])


@lru_cache(maxsize=128)
def _unplaced(piece: Piece, colour: str, catalogue: Catalogue) -> Built:
    if piece.prop:
        return _whole_prop(piece.prop, piece.colour, catalogue)
    if piece.shape is None:
        assert piece.light
        return Built(build([]).triangles, [Lamp(np.zeros(3), piece.light)])
    shape = triangles_of(piece.shape, piece.sides, piece.taper)
    rows = model.facets(shape, linear(piece.colour or colour))
    variety = np.sin(model.normals_of(shape) @ (91, 57, 133))  # alike on both halves of a face
    rows[..., model.COLOUR] *= 1 + FACET_VARIETY * variety[:, np.newaxis, np.newaxis]
    rows[..., model.OPACITY], rows[..., model.OWN_LIGHT] = piece.opacity, piece.glow
    rows[..., model.SWAY] = piece.sway * shape[..., 2 if piece.shape == "leaf" else 1]
    return Built(rows, [])


@lru_cache(maxsize=48)
def _whole_prop(name: str, colour: str | None, catalogue: Catalogue) -> Built:
    prop = catalogue()[name]
    pieces = [*prop.pieces, *(piece for limb in prop.limbs for piece in limb.pieces)]
    return build_pieces(pieces, colour or prop.colour, catalogue)


def _matrix_of(copy: Copy) -> Array:
    piece = copy.piece
    size = np.ones(3) * piece.size * copy.scale
    if piece.to is None:
        turn = rotation(*np.radians(piece.turn if isinstance(piece.turn, tuple) else [piece.turn]))
    else:
        size[1] = math.dist(piece.at, piece.to) or 1e-6
        turn = stood_along(np.subtract(piece.to, piece.at) / size[1])
    flip = np.diag([-1.0 if copy.mirrored else 1.0, 1.0, 1.0])
    return placement(copy.at, size, rotation(math.radians(copy.yaw)) @ flip @ turn)

"""Where the cables run on the board, and their triangles."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.render import model
from game.render.colour import linear
from game.render.vectors import Array, Vector, unit

MIDDLE, CABLE_PITCH, SOCKET_PITCH = 1.24, 0.25, 0.215
# From left to right.
SIGN_X, ROOT_X, CLIP_X, BEND_X, HOVER_X, SEATED_X, SOCKET_X, LABEL_X = (
    -1.4,
    -1.26,
    -0.06,
    0.12,
    0.5,
    0.63,
    0.74,
    0.91,
)
FACE, LAYER = 0.03, 0.008  # how far the first cable, and each after it, stands off the board
RADIUS, OUTLINE = 0.017, 0.028
_ALONG = np.linspace(0, 1, 13)
_EASED = _ALONG * _ALONG * (3 - 2 * _ALONG)

Path = tuple[tuple[float, ...], ...]


def cable_height(row: int, count: int) -> float:
    return MIDDLE + CABLE_PITCH * ((count - 1) / 2 - row)


def socket_height(row: int, count: int) -> float:
    return MIDDLE + SOCKET_PITCH * ((count - 1) / 2 - row)


def bend(start: Vector, end: Vector) -> Array:
    """An S that leaves and arrives level."""
    return np.asarray(start + np.column_stack([_ALONG, _EASED, _EASED]) * np.subtract(end, start))


@lru_cache(maxsize=32)
def path_of(rows: tuple[int, ...], count: int, seat: float | None) -> Path:
    """Through a row of each column to its clip, and on to the height `seat` if it is connected."""
    depth = FACE + LAYER * rows[-1]
    stops = [
        (x, cable_height(row, count), depth)
        for x, row in zip(np.linspace(ROOT_X, CLIP_X, len(rows)), rows, strict=True)
    ]
    if seat is not None:
        stops += [(BEND_X, stops[-1][1], depth), (SEATED_X - 0.05, seat, depth)]
    points = np.concatenate([stops[:1], *(bend(start, end)[1:] for start, end in pairwise(stops))])
    return tuple(map(tuple, points.tolist()))


@lru_cache(maxsize=32)
def cable_model(path: Path, colour: str) -> model.Model:
    """A ridged ribbon on a dark one, which shows which cable is on top where two cross."""
    points = np.array(path)
    aside = unit(np.gradient(points, axis=0)[:, [1, 0, 2]] * (-1, 1, 0))
    ridge, under = np.add(points, (0, 0, LAYER / 2)), np.add(points, (0, 0, -LAYER / 4))
    strips = [
        (points + aside * RADIUS, ridge, linear(colour)),
        (ridge, points - aside * RADIUS, linear(colour, 0.65)),
        (under + aside * OUTLINE, under - aside * OUTLINE, linear("#070b12")),
    ]
    return model.Model(
        np.concatenate([model.facets(_strip(upper, lower), paint) for upper, lower, paint in strips])
    )


def _strip(upper: Array, lower: Array) -> Array:
    halves = (upper[:-1], lower[:-1], lower[1:]), (upper[:-1], lower[1:], upper[1:])
    return np.concatenate([np.stack(corners, axis=1) for corners in halves])

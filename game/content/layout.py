"""Where each copy of a piece goes, once its `row`, `ring`, `mirror` and `scatter` are counted out."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.content.scenery import Piece, set_named
from game.content.terrain import Terrain
from game.engine import portable
from game.engine.rng import SplitMix64


class Copy(NamedTuple):
    """`yaw` is in degrees, on top of the piece's own turn, and `scale` on top of its size."""

    piece: Piece
    at: tuple[float, float, float]
    yaw: float = 0.0
    scale: float = 1.0
    mirrored: bool = False


class Layout(NamedTuple):
    terrain: Terrain | None
    copies: list[Copy]


@lru_cache(maxsize=2)  # a course and a baked set keep what they need of it
def layout_of(name: str) -> Layout:
    """A set's pieces, standing on its ground. Raises DataError."""
    written = set_named(name)
    terrain = Terrain(written.ground) if written.ground else None
    return Layout(terrain, stood_on(terrain, written.pieces))


def stood_on(terrain: Terrain | None, pieces: Iterable[Piece]) -> list[Copy]:
    copies = []
    for number, piece in enumerate(pieces):
        for copy in copies_of(piece, seed=number):
            x, y, z = copy.at
            if not (terrain and piece.scatter and terrain.is_clear(x, z)):
                lift = terrain.height_at(x, z) if terrain and piece.grounded else 0.0
                copies.append(copy._replace(at=(x, y + lift, z)))
    return copies


def copies_of(piece: Piece, seed: int) -> Iterator[Copy]:
    luck = SplitMix64(~seed)
    painted = [replace(piece, colour=colour) for colour in piece.colours]
    for copy in _every_copy(piece, seed):
        if not (piece.gaps and luck.random() < piece.gaps):
            yield copy._replace(piece=luck.choice(painted)) if painted else copy


def _every_copy(piece: Piece, seed: int) -> Iterator[Copy]:
    for copy in _scattered(piece, SplitMix64(seed)) if piece.scatter else _in_a_row(piece):
        for turned in _in_a_ring(copy):
            yield turned
            if piece.mirror:
                x, y, z = turned.at
                yield turned._replace(at=(-x, y, z), yaw=-turned.yaw, mirrored=True)


def _in_a_row(piece: Piece) -> Iterator[Copy]:
    (x, y, z), (count, step_x, step_y, step_z) = piece.at, piece.row or (1, 0, 0, 0)
    return (Copy(piece, (x + n * step_x, y + n * step_y, z + n * step_z)) for n in range(count))


def _scattered(piece: Piece, chance: SplitMix64) -> Iterator[Copy]:
    assert piece.scatter
    (x, y, z), (width, depth) = piece.at, piece.scatter.area
    for _ in range(piece.scatter.count):
        at = (x + width * (chance.random() - 0.5), y, z + depth * (chance.random() - 0.5))
        yield Copy(piece, at, 360 * chance.random(), 1 + piece.scatter.vary * (2 * chance.random() - 1))


def _in_a_ring(copy: Copy) -> Iterator[Copy]:
    count, arc = copy.piece.ring or 1, copy.piece.arc
    for number in range(count):
        yaw = arc[0] + (arc[1] - arc[0]) * (number + 0.5) / count if arc else 360 * number / count
        (x, y, z), (sin, cos) = copy.at, sine_and_cosine(yaw)
        yield copy._replace(at=(x * cos + z * sin, y, z * cos - x * sin), yaw=copy.yaw + yaw)


def sine_and_cosine(degrees: float) -> tuple[float, float]:
    """They are rounded, so that a right angle gives exactly 0 and 1."""
    angle = math.radians(degrees)
    return round(portable.sin(angle), 9), round(portable.cos(angle), 9)

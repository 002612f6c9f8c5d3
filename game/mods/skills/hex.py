"""A crystal on a six-sided plinth, which sends green crosses to its owner."""

import math
from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.hex import Ward, Warded
from game.mods import Beam, Frame, Halo, Health, Light, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import lines
from game.mods.skills.sketch import ahead, around, between, growth, moved, owner_of, progress

GREEN, CRYSTAL, STONE = "#2fe85a", "#12c972", "#33415c"


def _crystal(at: Point, size: float, frame: Frame) -> Iterator[Shape]:
    for rise, pitch in ((0.3, 0), (-0.3, 180)):
        sides, turn = (0.5 * size, 0.6 * size, 0.5 * size), (70 * frame.seconds, pitch, 0)
        yield Solid("pyramid", CRYSTAL, sides, moved(at, y=rise * size), turn, glow=0.55)
    yield Halo(0.9 * size, GREEN, moved(at, z=-0.5), 0.8)


def _cross(at: Point, size: float) -> Iterator[Shape]:
    for sides in ((size, size / 3, size / 4), (size / 3, size, size / 4)):
        yield Solid("slab", GREEN, sides, at, glow=1.3)


@MOD.look(Warded)
def draw_planting(_: Warded, frame: Frame) -> Iterator[Shape]:
    if (wound := progress(frame, frame.entity)) < 1:
        fallen = max(0.0, (wound - 0.55) / 0.45) ** 2
        yield from _crystal(ahead(frame, 0.3 + 0.5 * fallen, 2.8 - 2.1 * fallen), min(0.8, 2 * wound), frame)


@MOD.look(Ward)
def draw_ward(_: Ward, frame: Frame) -> Iterator[Shape]:
    """The crystal shrinks with its HP."""
    health, grown, owner = frame.world.get(frame.entity, Health), growth(frame), owner_of(frame)
    heart = (0.0, (0.95 + 0.05 * math.sin(frame.seconds * 3)) * grown, 0.0)
    yield from _crystal(heart, grown * (0.6 + 0.5 * health.hp / health.max_hp), frame)
    yield Light(GREEN, (0, 0.5, 0.4), 4 * grown, 3)
    for n in range(6):
        yield Solid("slab", STONE, (0.46, 0.18 * grown, 0.14), around(0.33, 60 * n, 0.09), (60 * n, 0, 0))
    own, chest = frame.world.get(owner, Health), frame.offset_to(owner, 1.5)
    yield from lines([between(heart, chest, n / 6, 0.5) for n in range(7)], GREEN, 0.5 * grown, 0.012)
    if 0 < own.hp < own.max_hp:
        for n in range(5):
            life = (frame.seconds * 0.6 + n / 5) % 1
            spot = moved(chest, (0.85, -0.9, 0.6, -0.65, 1.0)[n], 1.7 * life - 0.4, 0.3)
            yield from _cross(spot, 0.42 * grown * math.sin(math.pi * life))
        pulse = frame.seconds * 1.25 % 1
        yield Beam(
            between(heart, chest, pulse * 0.7, 0.5), between(heart, chest, pulse, 0.5), GREEN, 2, 0.05, 1
        )

"""A round bomb with a burning fuse, and the floor that its blast will cover."""

import math
from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.bomber import Bandolier, Grenade
from game.mods import Beam, Cued, Effect, Frame, Gladiator, Halo, Light, Ring, Shape, Solid, Sparks
from game.mods.skills import MOD
from game.mods.skills.sketch import ahead, around, between, frames_of, moved, owner_of, progress

IRON, FIRE, SPARK = "#14141c", "#ff5a14", "#ffd24a"
SIZE, THROWN_FROM, ARCH = 0.72, 2.5, 1.3
CLEAR_OF_FEET = 0.9  # it lands where the rival stands, whose body would hide it


def _bomb(at: Point, size: float, burnt: float, frame: Frame) -> Iterator[Shape]:
    top = moved(at, y=0.6 * size)
    tip = moved(top, 0.2 * (1 - burnt), 0.05 + 0.3 * (1 - burnt))
    yield Solid("sphere", IRON, size, at)
    yield Solid("cylinder", "#94a3b8", (0.3 * size, 0.25 * size, 0.3 * size), moved(at, y=0.5 * size))
    yield Halo(size * 1.2, FIRE, moved(at, z=-0.4), 0.6 + 2.4 * burnt)
    yield Beam(top, tip, "#e7d3a8", 0.6, 0.015)
    for n in range(5):
        turn = n * 1.26 + frame.seconds * 9
        yield Beam(moved(tip, 0.22 * math.cos(turn), 0.22 * math.sin(turn)), tip, SPARK, 1.4, 0.02, taper=1)


@MOD.look(Bandolier)
def draw_lifting(_: Bandolier, frame: Frame) -> Iterator[Shape]:
    if (wound := progress(frame, frame.entity)) < 1:
        yield from _bomb(
            ahead(frame, -0.5 * math.sin(math.pi * wound), THROWN_FROM), SIZE * min(1.0, 3 * wound), 0, frame
        )


@MOD.look(Grenade)
def draw_grenade(grenade: Grenade, frame: Frame) -> Iterator[Shape]:
    """A ring of fire spreads from where it lands, and meets the edge of the blast as it bursts."""
    flown, burnt = min(1.0, grenade.age / grenade.flight), grenade.age / grenade.fuse
    x, z = (speed * grenade.flight for speed in grenade.velocity)
    landing, reach = (
        (x * (1 - flown), 0.03, z * (1 - flown)),
        frames_of(frame, owner_of(frame), "blast").reach,
    )
    start, end = (-x * flown, THROWN_FROM, -z * flown), moved(landing, y=SIZE / 2, z=CLEAR_OF_FEET)
    yield from _bomb(between(start, end, flown, ARCH), SIZE * (1 + 0.25 * burnt**4), burnt, frame)
    for n in range(1, 7) if flown < 1 else ():
        yield Halo(0.16, SPARK, between(start, end, flown * n / 8, ARCH), n / 3)
    if flown < 1:  # once it has landed, the edge is drawn in its owner's colour
        yield Ring(reach, FIRE, landing, 1.5, 0.04)
    yield Ring(reach * burnt, FIRE, landing, 0.4 + burnt, 0.07)
    yield Light(FIRE, moved(landing, y=0.5), 8 * burnt, reach + 1)


@MOD.on(Cued)
def show_blast(event: Cued, frame: Frame) -> Iterator[Effect]:
    if event.name == "blast" and frame.world.get(event.gladiator, Gladiator).kind == "bomber":
        reach = frames_of(frame, event.gladiator, "blast").reach
        yield Sparks((event.x, event.z), FIRE, reach, height=0, rings=3, seconds=0.6)
        for n in range(5):
            x, height, z = around(reach * 0.5, 72 * n, 0.5 + 0.4 * (n * 2 % 5))
            yield Sparks((event.x + x, event.z + z), (FIRE, SPARK)[n % 2], 1.1, height, 0, 7, 0.5 + 0.08 * n)

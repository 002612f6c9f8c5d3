"""A black hole, with a whirlpool as wide as its pull."""

import math
from collections.abc import Iterator

from game.fighters.orb import Focus, Well
from game.mods import Beam, Fighter, Frame, Halo, Light, Ring, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import lines
from game.mods.skills.sketch import FLOOR, ahead, around, between, growth, moved, owner_of, progress

VIOLET, PALE, VOID = "#9333ea", "#d8b4fe", "#020005"
CORE = (0.0, 1.4, 0.0)
SHRINKS_FOR = 0.2  # seconds


@MOD.look(Focus)
def draw_seed(_: Focus, frame: Frame) -> Iterator[Shape]:
    if (wound := progress(frame, frame.entity)) < 1:
        yield Solid("sphere", VOID, 0.1 + 0.35 * wound, ahead(frame, 0.9, 1.5))
        yield Halo(0.7, VIOLET, moved(ahead(frame, 0.9, 1.5), z=-0.3), 2 * wound)


@MOD.look(Well)
def draw_well(well: Well, frame: Frame) -> Iterator[Shape]:
    grown = growth(frame)
    size = grown * min(1.0, 0.3 + well.seconds_left / SHRINKS_FOR)
    yield Solid("sphere", VOID, 0.95 * size, CORE)
    yield Halo(1.3 * size, VIOLET, moved(CORE, z=-0.3), 3)
    yield Light(VIOLET, (0, 0.6, 0), 9 * grown, 5)
    for n in range(3):
        spin = -(700 - 150 * n) * frame.seconds
        yield Ring((0.62 + 0.16 * n) * size, (PALE, VIOLET)[n > 0], CORE, 2, 0.02, spin=spin, sweep=280)
    yield Ring(well.radius, VIOLET, FLOOR, 1.4 * grown, 0.025)
    for arm in range(6):  # half circles from the rim to the middle
        turn, half = 60 * arm + 130 * frame.seconds, grown * well.radius / 2
        yield Ring(half, VIOLET, around(half, turn, FLOOR[1]), 0.8, 0.025, spin=turn - 90, sweep=180)
    for n in range(3):  # a funnel
        life = (frame.seconds * 2 + n / 3) % 1
        yield Ring(0.2 + (1 - life) ** 2, VIOLET, (0, 0.1 + 0.9 * life, 0), 1.5 * life * grown, 0.012)
    for n in range(10):  # rubble falls in
        life = (frame.seconds * 1.3 + n * 0.31) % 1
        tail, head = (
            around(well.radius * (1 - at * at), 137 * n + 70 * at, 0.2 + 1.2 * at)
            for at in (life * 0.85, life)
        )
        yield Solid("wedge", PALE, 0.2 * grown * (1.1 - life), head, (400 * life, 90 * n, 0))
        yield Beam(tail, head, PALE, life * grown, 0.02, taper=1)
    for rival, _ in frame.world.query(Fighter):
        x, _y, z = prey = frame.offset_to(rival, 1.3)
        if rival != owner_of(frame) and 1 < (away := math.hypot(x, z)) <= well.radius:
            for n in range(3):  # arrowheads, from the rival to the hole
                life = (frame.seconds * 2 + n / 3) % 1
                tip = between(prey, CORE, life * 0.8)
                wings = [moved(tip, 0.28 * x / away, rise, 0.28 * z / away) for rise in (0.3, -0.3)]
                yield from lines([wings[0], tip, wings[1]], PALE, 2 * grown * math.sin(math.pi * life), 0.035)

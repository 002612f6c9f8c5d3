"""Berserker's leap: its heart breaks to pay for it, it flies in flames, and the floor cracks."""

import itertools
import math
from collections.abc import Iterator

from game.fighters.berserker import Fury
from game.mods import Beam, Frame, Halo, Light, Ring, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import (
    FLOOR,
    Moment,
    flare,
    lines,
    moment_of,
    plus,
    ramp,
    upright,
)

RED, EMBER, ROCK = "#ff2a2a", "#ff8a1f", "#4b5573"
HALF_A_HEART = (
    (0, 0.2),
    (0.14, 0.38),
    (0.34, 0.4),
    (0.48, 0.24),
    (0.44, 0),
    (0, -0.48),
    (0.08, -0.18),
    (-0.04, 0),
    (0, 0.2),
)
CRACKS, ARC_STEPS = 9, 10
LEAP = 0.95  # as in its sheet's pose


@MOD.look(Fury)
def draw_leap(fury: Fury, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "berserker")):
        return
    if now.wound == 1:
        yield from _crater(now, ramp(now.active + 3 * now.recovered, -0.6, 3), frame)
        return
    flown, light = fury.speed * now.age / frame.world.tick_rate, flare(frame)
    yield from _broken_heart(now, -0.6 * flown - 1.0, 1.8 * light * (1 - ramp(now.wound, 0.7, 1)))
    yield Halo(1.1, EMBER, (0, 0.3, -0.2), 0.15 * frame.flashing, bone="chest")
    yield from _flames(now, flown, light)
    to_go = flown * (1 / now.wound - 1) if now.wound else 0.0
    yield Ring(1.3, EMBER, now.at(0, FLOOR, to_go + 1), 2 * now.wound, 0.04, dashes=10)


def _flames(now: Moment, flown: float, light: float) -> Iterator[Shape]:
    """The arc that it has flown so far."""
    for lift, colour in ((0.8, RED), (1.15, EMBER), (1.5, RED)):
        shares = (now.wound * step / ARC_STEPS for step in range(ARC_STEPS + 1))
        arc = [
            now.at(0, lift + 4 * LEAP * share * (1 - share), flown * (step / ARC_STEPS - 1))
            for step, share in enumerate(shares)
        ]
        for step, (start, end) in enumerate(itertools.pairwise(arc), 1):
            yield Beam(start, end, colour, 1.3 * light * step / ARC_STEPS, 0.05 * step / ARC_STEPS)


def _broken_heart(now: Moment, ahead: float, glow: float) -> Iterator[Shape]:
    gap, up = 0.3 * ramp(now.wound, 0.15, 1), 2.75 + 0.3 * now.wound
    for half in (1, -1):
        corners = (upright(now.at(0, up, ahead), half * (x + gap * (y + 0.6)), y) for x, y in HALF_A_HEART)
        yield from lines(corners, RED, glow, 0.03)
    for drop in range(3):
        fallen = ramp(now.wound, 0.15 * drop, 0.7 + 0.15 * drop)
        at = now.at(0, up - 0.55 - 1.6 * fallen * fallen, ahead + 0.12 * (drop - 1))
        yield Beam(plus(at, (0, 0.25, 0)), at, RED, glow * ramp(fallen, 0, 0.2), 0.05, taper=1)


def _crater(now: Moment, life: float, frame: Frame) -> Iterator[Shape]:
    centre, reach = now.at(0, FLOOR, 1), 2.3 * ramp(life, 0, 0.25)
    for crack in range(CRACKS):
        angles = (math.tau * crack / CRACKS + 0.16 * (-1) ** (step + crack) for step in range(5))
        jags = [
            plus(centre, (math.sin(a), 0, math.cos(a)), reach * step / 4) for step, a in enumerate(angles)
        ]
        yield from lines(jags, EMBER, 1.5 * flare(frame) * (1 - life), 0.025)
        at = plus(jags[2 + crack % 2], (0, 5 * life * (1 - life), 0))
        yield Solid("wedge", ROCK, 0.3 * (1 - life), at, (crack * 70, life * 300, crack * 40))
    yield Light(EMBER, plus(centre, (0, 0.5, 0)), 9 * frame.flashing * (1 - life))

"""Ninja's vanishing: it goes up in smoke, and comes out of more smoke with a crescent slash."""

import math
from collections.abc import Iterator

from game.fighters.ninja import Shadow
from game.mods import Beam, Frame, Ring, Shape, Solid, Unseen
from game.mods.skills import MOD
from game.mods.skills.moment import (
    GOLDEN_ANGLE,
    flare,
    moment_of,
    ramp,
    rival_offset,
)

SMOKE, VIOLET = "#8b8fb8", "#a78bfa"
PUFFS = 14


@MOD.look(Shadow)
def draw_vanishing(shadow: Shadow, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "ninja")):
        return
    if now.name == "skill":
        yield from _smoke(ramp(now.age, 0, 30) if now.active < 1 else ramp(now.recovered, -0.5, 0.8))
        if now.wound == 1 and now.active < 1:
            yield Unseen()
        return
    yield from _smoke(ramp(now.age, -8, 14))
    fading = flare(frame) * (1 - now.recovered)
    far = 2 * math.hypot(*rival_offset(frame, 0)) + 0.5
    arch = [now.at(0, 1.7 + 1.5 * math.sin(math.pi * step / 16), far * step / 16) for step in range(16)]
    for start, end in zip(arch[1::2], arch[::2], strict=True):
        yield Beam(start, end, VIOLET, 1.8 * fading, 0.06, taper=1)
    if now.wound > 0.6:
        for lean in (0.55, -0.55):
            axis = now.at(1, lean, 0)
            yield Ring(
                1.35,
                VIOLET,
                now.at(0, 1.5, 0.6),
                2.6 * flare(frame) * now.left,
                0.05,
                0,
                60,
                220,
                axis,
                taper=1,
            )


def _smoke(life: float) -> Iterator[Shape]:
    """Balls that swell, drift apart and shrink to nothing, as `life` goes from 0 to 1."""
    size = ramp(life, 0, 0.2) * (1 - ramp(life, 0.3, 1))
    for puff in range(PUFFS if size else 0):
        angle, out = puff * GOLDEN_ANGLE, 0.3 + 0.9 * life
        at = (out * math.sin(angle), 0.25 + 1.6 * puff / PUFFS + 0.5 * life, out * math.cos(angle))
        yield Solid("sphere", SMOKE, size * (0.55 + 0.13 * (puff % 3)), at, glow=0.15)

"""Spinner's whirlwind: a funnel of wind that grows taller, wider and whiter with each hit."""

import math
from collections.abc import Iterator

from game.fighters.spinner import Whirl
from game.mods import Frame, Ring, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import (
    GOLDEN_ANGLE,
    flare,
    moment_of,
    ramp,
)

WINDS = ("#7c9cff", "#9db8ff", "#c3d4ff", "#eef2ff")


@MOD.look(Whirl)
def draw_whirlwind(whirl: Whirl, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "spinner")):
        return
    hits = min(whirl.hits, len(WINDS) - 1)
    grown = ramp(now.wound, -0.3, 0.6) if now.name == "skill" else 1.0
    glow, bands = grown * now.left * flare(frame), 3 if now.name == "skill" else 4 + hits
    for band in range(bands):
        radius = (0.55 + 0.17 * band) * (1 + 0.08 * hits) * (2 - grown + now.recovered)
        sway = frame.seconds * 9 + band
        centre, axis = (0, 0.2 + 0.45 * band, 0), (0.1 * math.sin(sway), 1, 0.1 * math.cos(sway))
        for half in (0, 180):
            spin = frame.seconds * 1100 + 55 * band + half
            yield Ring(
                radius, WINDS[hits], centre, 1.3 * glow, 0.018 + 0.004 * hits, 0, spin, 165, axis, taper=1
            )
    for leaf in range(4 * hits):
        up, angle = (frame.seconds * 1.3 + leaf * 0.31) % 1, frame.seconds * 12 + leaf * GOLDEN_ANGLE
        at = (math.sin(angle) * (0.8 + up), 3 * up, math.cos(angle) * (0.8 + up))
        yield Solid("wedge", WINDS[hits], 0.16 * now.left, at, (math.degrees(angle), 50, 0), glow=0.6)

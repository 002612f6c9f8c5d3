"""Spike's stance: it curls up and bristles, and the spines shoot out at whoever strikes."""

import math
from collections.abc import Iterator

from game.fighters.spike import Stance
from game.mods import Frame, Light, Ring, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import (
    FLOOR,
    GOLDEN_ANGLE,
    flare,
    moment_of,
    plus,
    ramp,
    rival_offset,
)

LIME, GREEN = "#bef264", "#84cc16"
SPINES, MIDDLE = 30, (0.0, 1.05, 0.0)


@MOD.look(Stance)
def draw_bristle(stance: Stance, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "spike")):
        return
    is_stance = now.name == "skill"
    out = ramp(now.age, 0, 6) * ramp(now.left, 0.5, 1) if is_stance else now.left
    for number in range(SPINES):
        pitch = math.degrees(math.acos(1 - 1.5 * (number + 0.5) / SPINES))
        quiver = 0.06 * math.sin(frame.seconds * 25 + number)
        yield _spine(math.degrees(number * GOLDEN_ANGLE), pitch, (0.8 + quiver) * out, 0.12, GREEN, 0.45)
    yield Ring(1.25, LIME, (0, FLOOR, 0), out, 0.04, dashes=18)
    if not is_stance:
        reach = (math.hypot(*rival_offset(frame, 0)) + 0.7) * ramp(now.left, 0, 0.6)
        for yaw, pitch, share in ((0, 80, 1), (12, 66, 0.9), (-12, 92, 0.9), (-10, 72, 0.75), (10, 100, 0.7)):
            yield _spine(now.heading + yaw, pitch, reach * share, 0.2, LIME, 0.6 * flare(frame))
        yield Light(LIME, now.at(0, 1.2, 1.2), 6 * frame.flashing * now.left)


def _spine(yaw: float, pitch: float, length: float, width: float, colour: str, glow: float) -> Solid:
    """`pitch` is in degrees from straight up."""
    round_, down = math.radians(yaw), math.radians(pitch)
    way = math.sin(down) * math.sin(round_), math.cos(down), math.sin(down) * math.cos(round_)
    return Solid(
        "cone", colour, (width, length, width), plus(MIDDLE, way, 0.5 + length / 2), (yaw, pitch, 0), glow
    )

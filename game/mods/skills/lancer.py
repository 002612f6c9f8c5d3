"""Lancer's joust: a long lance comes down, a lane lights up, and it rides through."""

import math
from collections.abc import Iterator

from game.fighters.lancer import Couched
from game.mods import Beam, Frame, Ring, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills._moves import (
    FLOOR,
    Moment,
    flare,
    lines,
    moment_of,
    plus,
    ramp,
)

BLUE, STEEL = "#3b82f6", "#dbeafe"
LENGTH, HEIGHT, LANE = 2.7, 1.25, 6


@MOD.look(Couched)
def draw_joust(couched: Couched, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "lancer")):
        return
    pitch, length = 15 + 75 * ramp(now.wound, 0.2, 0.9), LENGTH * ramp(now.age, 0, 6) * ramp(now.left, 0, 0.4)
    way, grip = (
        now.at(0, math.cos(math.radians(pitch)), math.sin(math.radians(pitch))),
        now.at(0, HEIGHT, 0.45),
    )
    turn, light = (now.heading, pitch, 0.0), flare(frame) * now.left
    yield Solid("cone", STEEL, (0.3, length, 0.3), plus(grip, way, length / 2), turn, 0.45)
    yield Solid("cone", BLUE, (0.66, length / 6, 0.66), plus(grip, way, length / 12), turn, 0.6)
    if now.wound < 1:
        for step in range(1, LANE + 1):
            yield from _chevron(now, 0.5 + 0.75 * step, 1.6 * ramp(now.wound * (LANE + 4), step, step + 1))
        return
    ridden = 4.6 * now.active
    yield Beam(now.at(0, HEIGHT, -ridden), grip, BLUE, 2 * light, 0.07, taper=0.8)
    for step in range(1, LANE + 1):
        yield from _chevron(now, 0.5 + 0.75 * step - ridden, 1.6 * light)
    for number in range(3):
        centre = plus(grip, way, LENGTH * (0.85 - 0.3 * number))
        yield Ring(0.3 + 0.25 * number, BLUE, centre, 1.6 * light * (1 - now.active**4), 0.02, axis=way)


def _chevron(now: Moment, ahead: float, glow: float) -> Iterator[Shape]:
    corners = (now.at(aside, FLOOR, ahead - 0.7 * abs(aside)) for aside in (-0.6, 0.0, 0.6))
    yield from lines(corners, BLUE, glow, 0.04)

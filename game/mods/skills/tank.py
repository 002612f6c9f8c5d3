"""Tank's bulwark: a curved wall of hexagons, which is driven into whoever strikes it."""

import math
from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.tank import Brace
from game.mods import Beam, Frame, Light, Shape
from game.mods.skills import MOD
from game.mods.skills.moment import (
    Moment,
    circle,
    flare,
    lines,
    moment_of,
    ramp,
)

BLUE, WHITE = "#60a5fa", "#e0f2fe"
CELL, RADIUS = 0.29, 1.15  # of a hexagon, and of the wall's curve
ROWS = (5, 4, 3, 2)  # hexagons in each column, from the middle outward


@MOD.look(Brace)
def draw_bulwark(brace: Brace, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "tank")):
        return
    if now.name == "skill":
        yield from _wall(now, 0.0, ramp(now.age, 0, 7), BLUE, flare(frame) * ramp(now.left, 0.6, 1))
        yield Light(BLUE, now.at(0, 1.2, 1.0), 4 * frame.flashing * now.left)
        return
    driven, glow = 0.5 * now.wound + 1.9 * ramp(now.age, 6, 22), flare(frame) * (1 - now.recovered)
    yield from _wall(now, driven, 1.0, WHITE if now.wound < 1 else BLUE, 1.4 * glow)
    for aside, up in ((0.7, 0.5), (-0.7, 0.9), (0.6, 1.6), (-0.5, 2.1)):
        yield Beam(now.at(aside, up, 0.6), now.at(aside, up, 0.6 + driven), BLUE, glow, 0.035, taper=1)


def _wall(now: Moment, ahead: float, raised: float, colour: str, glow: float) -> Iterator[Shape]:
    def bent(across: float, up: float) -> Point:
        angle, radius = across / RADIUS, RADIUS - 0.16 * up * up
        return now.at(radius * math.sin(angle), (1.3 + up) * raised, radius * math.cos(angle) - 0.15 + ahead)

    for column in range(-3, 4):
        rows = ROWS[abs(column)]
        for row in range(rows):
            across, up = 1.5 * CELL * column, math.sqrt(3) * CELL * (row - (rows - 1) / 2)
            corners = (bent(across + 0.9 * CELL * x, up + 0.9 * CELL * y) for x, y in circle(6))
            yield from lines(corners, colour, 0.55 * glow, 0.012)

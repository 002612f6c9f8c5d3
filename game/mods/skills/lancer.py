"""Lancer's joust: its lance grows and comes down, a lane lights up, and it rides through."""

from collections.abc import Iterator

from game.fighters.lancer import Couched
from game.mods import Beam, Frame, Halo, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import (
    FLOOR,
    Moment,
    circle,
    flare,
    lines,
    moment_of,
    plus,
    ramp,
)

BLUE, STEEL = "#3b82f6", "#dbeafe"
HEIGHT, LANE = 1.25, 6
# The lance of its sheet, on its chest: where it starts, its direction, and the same as a turn.
GRIP, WAY, TURN = (-0.9, 0.12, 0.2), (0.527, 0.105, 0.843), (32, 84, 0)


@MOD.look(Couched)
def draw_joust(couched: Couched, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "lancer")):
        return
    grown, light = ramp(now.wound, 0, 0.4) * ramp(now.left, 0, 0.4), flare(frame) * now.left
    length = 3.0 * grown
    yield Solid("cone", STEEL, (0.38, length, 0.38), plus(GRIP, WAY, length / 2), TURN, 0.5, "chest")
    yield Solid("cone", BLUE, (0.8 * grown, 0.5, 0.8 * grown), plus(GRIP, WAY, 0.2), TURN, 0.6, "chest")
    yield Halo(0.45, BLUE, plus(GRIP, WAY, length), 1.5 * light * now.wound, "chest")
    if now.wound < 1:
        for step in range(1, LANE + 1):
            yield from _chevron(now, 0.5 + 0.75 * step, 1.6 * ramp(now.wound * (LANE + 4), step, step + 1))
        return
    ridden = 4.6 * now.active
    yield Beam(now.at(0, HEIGHT, -ridden), now.at(0, HEIGHT, 0), BLUE, 2 * light, 0.07, taper=0.8)
    for step in range(1, LANE + 1):
        yield from _chevron(now, 0.5 + 0.75 * step - ridden, 1.6 * light)
    for aside, up in circle(6)[1:]:  # the bow wave
        tail = now.at(0.9 * aside, HEIGHT + up, -0.3)
        yield Beam(tail, now.at(0, HEIGHT, 2.6), BLUE, 1.2 * light * (1 - now.active**4), 0.02, taper=1)


def _chevron(now: Moment, ahead: float, glow: float) -> Iterator[Shape]:
    corners = (now.at(aside, FLOOR, ahead - 0.7 * abs(aside)) for aside in (-0.6, 0.0, 0.6))
    yield from lines(corners, BLUE, glow, 0.04)

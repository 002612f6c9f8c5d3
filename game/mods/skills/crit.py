"""Critical's lunge: a sight closes on the rival, and a needle of light goes through it."""

from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.crit import Edge
from game.mods import Beam, Frame, Ring, Shape
from game.mods.skills import MOD
from game.mods.skills.moment import Moment, circle, flare, moment_of, plus, ramp, rival_offset, upright

GOLD, WHITE = "#fbbf24", "#fff7d6"
HEIGHT = 1.4


@MOD.look(Edge)
def draw_lunge(edge: Edge, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "crit")):
        return
    if now.active < 0.5:
        yield from _sight(now, rival_offset(frame, HEIGHT), flare(frame))
    if now.wound == 1:
        light = flare(frame) * now.left
        yield Beam(now.at(0, HEIGHT, 4.0), now.at(0, HEIGHT, 0.9), WHITE, 1.8 * light, 0.05, taper=1)
        yield Beam(now.at(0, HEIGHT, -2.4 * now.active), now.at(0, HEIGHT, 0.9), GOLD, light, 0.03, taper=1)
        for up in (0.35, 0.85, 1.85):
            yield Beam(now.at(0, up, -1 - 2 * now.active), now.at(0, up, -0.7), GOLD, light, 0.025, taper=1)


def _sight(now: Moment, target: Point, light: float) -> Iterator[Shape]:
    radius, glow = 1.15 - 0.6 * now.wound, 1.8 * light * ramp(now.age, 0, 8)
    centre = plus(target, (0.0, 0.3, 0.75))  # before the rival's body, not inside it
    yield Ring(radius, GOLD, centre, glow, 0.02, axis=(0, 0.4, 0.92))
    for x, y in circle(4, 1.5 * (1 - now.wound))[1:]:
        inner, outer = (upright(centre, x * out, y * out) for out in (radius * 0.35, radius + 0.25))
        yield Beam(inner, outer, GOLD, glow, 0.03, taper=1)
    yield Beam(now.at(0, HEIGHT, 0.6), target, GOLD, 0.5 * now.wound, 0.008)

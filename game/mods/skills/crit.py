"""Critical's lunge: a sight closes on the rival, and a needle of light goes through it."""

from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.crit import Edge
from game.mods import Beam, Frame, Ghost, Ring, Shape
from game.mods.skills import MOD
from game.mods.skills._moves import Moment, circle, flare, moment_of, plus, ramp, rival_offset

GOLD, WHITE = "#fbbf24", "#fff7d6"
HEIGHT = 1.4


@MOD.look(Edge)
def draw_lunge(edge: Edge, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "crit")):
        return
    if now.active < 1:
        yield from _sight(now, rival_offset(frame, HEIGHT))
    if now.wound == 1:
        light = flare(frame) * now.left
        yield Beam(now.at(0, HEIGHT, 4.0), now.at(0, HEIGHT, 0.9), WHITE, 1.8 * light, 0.05, taper=1)
        yield Beam(now.at(0, HEIGHT, -2.4 * now.active), now.at(0, HEIGHT, 0.9), GOLD, light, 0.03, taper=1)
        yield Ghost(GOLD, ago=now.active * 12, glow=light * (1 - now.active / 2))


def _sight(now: Moment, target: Point) -> Iterator[Shape]:
    radius, glow = 1.15 - 0.6 * now.wound, 1.8 * ramp(now.age, 0, 8)
    centre = plus(target, now.at(0, 0, -0.45))
    yield Ring(radius, GOLD, centre, glow, 0.025, axis=now.at(1, 0, 0))
    for ahead, up in circle(4, 1.5 * (1 - now.wound))[1:]:
        way = now.at(0, up, ahead)
        yield Beam(
            plus(centre, way, radius * 0.5), plus(centre, way, radius + 0.3), GOLD, glow, 0.03, taper=1
        )
    yield Beam(now.at(0, HEIGHT, 0.6), centre, GOLD, 0.5 * now.wound, 0.008)

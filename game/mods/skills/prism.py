"""Prism's blink: a crystal closes on it, and it crosses the ring as a rainbow."""

from collections.abc import Iterator

from game.components import Transform
from game.engine.data import Point
from game.fighters.prism import Blinked
from game.mods import Beam, Frame, Ghost, Shape
from game.mods.skills import MOD
from game.mods.skills.moment import FLOOR, circle, flare, lines, moment_of, plus, ramp

RAINBOW = ("#ff3b4e", "#ff9a1f", "#ffe925", "#35e86b", "#2bb8ff", "#9b5cff")
TOP, WAIST = 2.9, 1.35


@MOD.look(Blinked)
def draw_blink(blinked: Blinked, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "prism")):
        return
    light = flare(frame)
    if now.name == "skill":
        yield from _crystal((0, 0, 0), 1.5 - 0.6 * now.wound, now.wound, 1.3 * light * ramp(now.age, 0, 6))
        return
    body, fading = frame.world.get(frame.entity, Transform), light * (1 - ramp(now.age, 8, 26))
    origin = (blinked.origin[0] - body.x, 0.0, blinked.origin[1] - body.z)
    yield Ghost("#c084fc", ago=now.age + 2, strength=1 - ramp(now.age, 4, 26))
    yield from _crystal(origin, 0.9, 1.0, 0.7 * fading)
    for band, colour in enumerate(RAINBOW):
        up = 1.95 - 0.24 * band
        yield Beam(plus(origin, (0, (up + WAIST) / 2, 0)), (0, up, 0), colour, fading, 0.06, taper=0.6)
        if now.wound == 1:
            tip = now.at(0, WAIST + 2.2 * (up - WAIST), 2.7)
            yield Beam(now.at(0, WAIST, 0.7), tip, colour, 1.3 * light * now.left, 0.06, taper=1)


def _crystal(at: Point, radius: float, turned: float, glow: float) -> Iterator[Shape]:
    corners = [plus(at, (radius * x, WAIST, radius * z)) for x, z in circle(len(RAINBOW), turned)]
    for colour, corner, following in zip(RAINBOW, corners, corners[1:], strict=False):
        yield from lines((plus(at, (0, TOP, 0)), corner, plus(at, (0, FLOOR, 0))), colour, glow)
        yield Beam(corner, following, colour, glow, 0.015)

"""Star's comet: its energy circles it as small stars, which join into one and fly."""

import math
from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.star import Glow
from game.mods import Beam, Frame, Halo, Light, Shape
from game.mods.skills import MOD
from game.mods.skills.moment import (
    GOLDEN_ANGLE,
    circle,
    flare,
    lines,
    moment_of,
    ramp,
    upright,
)

GOLD, ORANGE, EMBER = "#fde047", "#ff7a0a", "#ff4a10"
STARS, HEIGHT = 5, 1.25


@MOD.look(Glow)
def draw_comet(energy: Glow, frame: Frame) -> Iterator[Shape]:
    now = moment_of(frame, "star")
    gathered = now.wound if now else 0.0
    for number in range(int(STARS * (energy.spent if now else energy.stored)) if gathered < 1 else 0):
        angle, out = frame.seconds * 2 + math.tau * number / STARS + 3 * gathered, 1.05 * (1 - gathered**2)
        at = (out * math.sin(angle), HEIGHT + 0.4 * out * math.sin(angle + 1), out * math.cos(angle))
        yield from _star(at, 0.14, angle, 0.4, 0.01)
    if not now:
        return
    size, light = 0.45 + 0.55 * energy.spent, flare(frame) * now.left
    yield from _star(now.at(0, HEIGHT, 0.3), 1.45 * size * now.wound, now.age * -0.06, 1.6 * light, 0.035)
    yield Light(ORANGE, (0, HEIGHT, 0), 7 * now.wound * frame.flashing * now.left)
    if now.wound < 1:
        return
    length = 4.5 * size * ramp(now.active, -0.1, 0.6)
    yield Halo(1.2 * size, ORANGE, now.at(0, HEIGHT, 0.4), 0.4 * frame.flashing * now.left)
    for up, share, colour in (
        (0, 1, GOLD),
        (0.35, 0.8, ORANGE),
        (-0.35, 0.8, ORANGE),
        (0.7, 0.5, EMBER),
        (-0.7, 0.5, EMBER),
    ):
        tail, head = now.at(0, HEIGHT + up * 0.5, -0.5 - length * share), now.at(0, HEIGHT + up * size, -0.6)
        yield Beam(tail, head, colour, 2.2 * light, 0.13 * size * share, taper=1)
    for number in range(1, 5):
        at = now.at(0, HEIGHT + 0.85 * math.sin(number * GOLDEN_ANGLE), -length * number / 4)
        yield from _star(at, 0.2, number + now.age * 0.1, light, 0.012)


def _star(at: Point, radius: float, turned: float, glow: float, width: float) -> Iterator[Shape]:
    corners, radii = enumerate(circle(10, turned)), (radius, 0.48 * radius)
    points = (upright(at, x * radii[n % 2], y * radii[n % 2]) for n, (x, y) in corners)
    yield from lines(points, GOLD, glow, width)

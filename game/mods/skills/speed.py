"""Speed's flurry: after-images and lightning on the way round, and then more fists than it has."""

import math
from collections.abc import Iterator

from game.fighters.speed import Rush
from game.mods import Beam, Frame, Ghost, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import Moment, flare, lines, moment_of

YELLOW = "#facc15"
FADING = ("#fde047", "#f59e0b", "#9a4a12")  # its after-images, the newest first
CHEST = 1.4
FISTS = ((-0.7, 2.0), (1.1, 1.45), (0.65, 2.1), (-1.1, 1.4), (0.6, 0.7), (-0.55, 0.65))  # aside and up


@MOD.look(Rush)
def draw_flurry(rush: Rush, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "speed")):
        return
    light = flare(frame)
    if now.name == "skill":
        for up in (0.45, 1.0, 1.55) if now.wound < 1 else ():
            yield from _bolt(now, up, 0.5 + 0.9 * now.wound, light)
        for number, colour in enumerate(FADING if now.wound == 1 else (), 1):
            yield Ghost(colour, ago=number * now.active * 8)
    elif now.name == "jab":
        for number, (aside, up) in enumerate(FISTS):
            reach = 0.55 + 0.6 * ((now.age / 9 + 0.37 * (number + rush.jabs_left)) % 1)
            yield from _arm(now, aside, up, reach, light)
    elif now.wound == 1:
        jags = [now.at(0, 0.3 + 0.5 * step, 0.9 + 0.08 * step + 0.3 * (step % 2)) for step in range(7)]
        yield from lines(jags, YELLOW, 2.2 * light * now.left, 0.05)


def _arm(now: Moment, aside: float, up: float, reach: float, light: float) -> Iterator[Shape]:
    """A fist, on an arm that thins to nothing at the chest."""
    fist, rise = now.at(aside, up, reach), up - CHEST
    yaw, pitch = math.atan2(aside, reach), math.atan2(math.hypot(aside, reach), rise)
    turn = (now.heading + math.degrees(yaw), 180 + math.degrees(pitch), 0.0)
    size, middle = (
        (0.22, math.hypot(aside, rise, reach), 0.22),
        now.at(aside / 2, CHEST + rise / 2, reach / 2),
    )
    yield Solid("cone", FADING[1], size, middle, turn, 0.6 * light)
    yield Solid("slab", FADING[0], 0.28, fist, turn, 0.5 * light)
    yield Beam(middle, fist, YELLOW, light, 0.1, taper=1)


def _bolt(now: Moment, up: float, length: float, light: float) -> Iterator[Shape]:
    jags = (now.at(0, up + 0.13 * (-1) ** step, -0.35 - length * step / 4) for step in range(5))
    yield from lines(jags, YELLOW, 1.3 * light)

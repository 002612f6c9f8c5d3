"""Speed's flurry: after-images and lightning on the way round, and then more fists than it has."""

from collections.abc import Iterator

from game.fighters.speed import Rush
from game.mods import Beam, Frame, Ghost, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills._moves import Moment, flare, lines, moment_of

YELLOW = "#facc15"
FISTS = ((-0.7, 2.0), (0.95, 1.3), (0.65, 2.1), (-0.95, 1.25), (0.6, 0.7), (-0.55, 0.65))  # aside and up


@MOD.look(Rush)
def draw_flurry(rush: Rush, frame: Frame) -> Iterator[Shape]:
    if not (now := moment_of(frame, "speed")):
        return
    light = flare(frame)
    if now.name == "skill":
        for up in (0.45, 1.0, 1.55) if now.wound < 1 else (0.2,):
            yield from _bolt(now, up, 0.5 + 0.9 * now.wound + 2 * now.active, light)
        for number in (1, 2, 3) if now.wound == 1 else ():
            yield Ghost(YELLOW, ago=number * now.active * 7, strength=1.1 - 0.13 * number)
    elif now.name == "jab":
        if rush.jabs_left > 1:
            yield from (Ghost(YELLOW, now.age + ago, 0.8 - now.age / 12) for ago in (9, 14, 20))
        for number, (aside, up) in enumerate(FISTS):
            reach = 0.55 + 0.6 * ((now.age / 9 + 0.37 * (number + rush.jabs_left)) % 1)
            fist = now.at(aside, up, reach)
            yield Beam(now.at(aside * 0.4, (up + 3) / 3, 0.0), fist, YELLOW, 0.8 * light, 0.05, taper=1)
            yield Solid("slab", YELLOW, 0.25, fist, (now.heading, 0, 0), glow=0.35 * light)
    elif now.wound == 1:
        jags = [now.at(0, 0.3 + 0.5 * step, 0.9 + 0.08 * step + 0.3 * (step % 2)) for step in range(7)]
        yield from lines(jags, YELLOW, 2.2 * light * now.left, 0.05)


def _bolt(now: Moment, up: float, length: float, light: float) -> Iterator[Shape]:
    jags = (now.at(0, up + 0.13 * (-1) ** step, -0.35 - length * step / 4) for step in range(5))
    yield from lines(jags, YELLOW, 1.3 * light)

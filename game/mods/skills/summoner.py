"""A star on the floor that a hound comes out of, and the jaws of its bite. Its body is in the sheet."""

import math
from collections.abc import Iterator

from game.engine.data import Point
from game.fighters.summoner import Hound, Whistle
from game.mods import Beam, Fighter, Frame, Halo, Light, Ring, Shape, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import lines
from game.mods.skills.sketch import FLOOR, around, between, growth, moved, owner_of, progress

BLUE, FANG = "#3b82f6", "#dbeafe"
JAWS_SHOW_FOR, JAWS_WITHIN = 0.3, 1.5  # seconds before a bite, and arena units from the rival


def _circle(radius: float, height: float, glow: float, frame: Frame) -> Iterator[Shape]:
    yield Ring(radius, BLUE, (0, height, 0), glow)
    yield from lines([around(radius, 144 * n + 90 * frame.seconds, height) for n in range(6)], BLUE, glow)


@MOD.look(Whistle)
def draw_calling(_: Whistle, frame: Frame) -> Iterator[Shape]:
    if (wound := progress(frame, frame.entity)) < 1:
        yield from _circle(0.4 + 0.9 * wound, 0.06, 2.5 * wound, frame)
        yield Halo(0.8 * wound, BLUE, (0, 2.7, 0), 2)


@MOD.look(Hound)
def draw_hound(hound: Hound, frame: Frame) -> Iterator[Shape]:
    if left := 1 - growth(frame):
        glow = 3 * math.sqrt(left) * (0.5 + 0.5 * frame.flashing)
        yield from _circle(0.95, 0.06, glow, frame)
        yield Light(BLUE, (0, 0.6, 0), 3 * glow)
        for turn in range(0, 360, 45):
            yield Beam(around(0.95, turn, 2.2), around(0.95, turn, FLOOR[1]), BLUE, glow / 2, 0.04, taper=1)
    for rival, _ in frame.world.query(Fighter):
        prey = frame.offset_to(rival, 0.85)
        is_near = rival != owner_of(frame) and math.hypot(prey[0], prey[2]) < JAWS_WITHIN
        if is_near and hound.resting < JAWS_SHOW_FOR:
            yield from _jaws(
                moved(between((0, 0.85, 0), prey, 0.85), y=0.2, z=0.7), hound.resting / JAWS_SHOW_FOR
            )


def _jaws(at: Point, gape: float) -> Iterator[Shape]:
    for up in (1, -1):
        for tooth in range(-2, 3):
            spot = moved(at, 0.2 * tooth, up * (0.2 + 0.4 * gape - 0.02 * tooth * tooth))
            yield Solid("cone", FANG, (0.19, 0.22 + 0.07 * abs(tooth), 0.19), spot, (0, 90 + 90 * up, 0), 0.5)
        gum = [moved(at, 0.26 * n, up * (0.35 + 0.4 * gape - 0.025 * n * n)) for n in range(-2, 3)]
        yield from lines(gum, BLUE, 2, 0.04)

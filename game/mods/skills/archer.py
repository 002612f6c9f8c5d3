"""A great bow of light, the lane that its arrow will take, and the arrow's trail."""

import math
from collections.abc import Iterator

from game.fighters.archer import Quiver
from game.mods import Beam, Frame, Light, Shape, Shot, Solid
from game.mods.skills import MOD
from game.mods.skills.moment import lines
from game.mods.skills.sketch import ahead, frames_of, owner_of, progress

GOLD, STRING = "#ffb81f", "#fef3c7"
HEIGHT, GRIP, SPAN, LANE = 1.38, 1.05, 1.05, 6.0


def _arrow(frame: Frame, nock: float) -> Iterator[Shape]:
    yield Beam(ahead(frame, nock, HEIGHT), ahead(frame, nock + 1.5, HEIGHT), GOLD, 1.6, 0.03)
    yield Solid(
        "pyramid", GOLD, (0.3, 0.5, 0.3), ahead(frame, nock + 1.7, HEIGHT), (frame.heading, 90, 0), 1.5
    )
    for feather in (nock + 0.05, nock + 0.25):
        tips = [ahead(frame, feather - 0.2, HEIGHT + rise) for rise in (0.17, -0.17)]
        yield from lines([tips[0], ahead(frame, feather, HEIGHT), tips[1]], STRING, 0.8, 0.015)


@MOD.look(Quiver)
def draw_bow(_: Quiver, frame: Frame) -> Iterator[Shape]:
    wound = progress(frame, frame.entity)
    if wound >= 2:
        return
    glow, drawn = min(1.0, 4 * wound, 2 * (2 - wound)), min(1.0, 1.6 * wound) if wound < 1 else 0.0
    bend = 0.4 + 0.2 * drawn
    limbs = [ahead(frame, GRIP - bend * (n / 4) ** 2, HEIGHT + SPAN * n / 4) for n in range(-4, 5)]
    nock = GRIP - bend - 0.75 * drawn + (wound >= 1) * 0.15 * math.sin(wound * 40) * (2 - wound) ** 3
    yield from lines(limbs, GOLD, 1.4 * glow, 0.04)
    yield from lines([limbs[0], ahead(frame, nock, HEIGHT), limbs[-1]], STRING, 0.7 * glow, 0.008)
    if wound < 1:
        yield from _arrow(frame, nock)
        radius = frames_of(frame, frame.entity, "arrow").radius
        for aside in (-radius, radius):
            yield Beam(
                ahead(frame, 1 + LANE * drawn, 0.05, aside),
                ahead(frame, 1, 0.05, aside),
                GOLD,
                glow,
                0.02,
                0.7,
            )


@MOD.look(Shot)
def draw_arrow(_: Shot, frame: Frame) -> Iterator[Shape]:
    if frame.world.find(owner_of(frame), Quiver):
        flown = math.hypot(*frame.offset_to(owner_of(frame)))
        nock = max(-1.4, -0.2 - flown / 2)  # it starts at its archer's middle, and must not seem to jump back
        yield from _arrow(frame, nock)
        yield Light(GOLD, (0, 0.8, 0), 6, 3)
        for rise in (0.3, -0.3):
            tail = ahead(frame, nock - min(flown, 2) / 2, HEIGHT + rise)
            yield Beam(tail, ahead(frame, nock + 1.3, HEIGHT + rise / 2), GOLD, 0.8, 0.015, taper=1)

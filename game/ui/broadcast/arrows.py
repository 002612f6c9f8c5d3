"""An arrow for each recent blow: from its dealer to its victim, in the dealer's colour, with its damage."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from game.content.texts import Texts
from game.render.camera import Camera
from game.render.colour import Rgba, rgba
from game.render.overlay import Box, Font, Overlay
from game.ui import theme
from game.ui.floaters import OUTLINE
from game.ui.label_space import LabelSpace, overlap
from game.views.coliseum import ColiseumView
from game.views.commentary import BLOW_SHOWS_FOR, Exchange
from game.views.easing import ramp

HEIGHT, AFAR = 0.5, 2.6  # scene units: above the feet; between two who are too far apart for an arrow alone
MOST_ARROWS = 4
SHORTEST, LONGEST = 44, 84
LANE = 0.19  # of its length to one side, so that two who trade blows each have an arrow
TURN_STEP, MOST_PIXELS = 12, 96  # each turn of the icon is drawn once and kept, so these bound the memory
DOT_PITCH, MOST_DOTS = 12, 48
NUMBER, HEAVY_NUMBER, HEAVY = Font("BlackIt", 18), Font("BlackIt", 25), 0.8
NUMBER_REACH = 50
COUNT, COUNT_SIZE = Font("Bold", 13), (78, 14)  # the line under a total, which says of how many blows it is


class Arrow(NamedTuple):
    """Points on the screen are complex numbers. `way` has length 1. Only a blow from afar has a `start`."""

    blow: Exchange
    start: complex | None
    middle: complex
    way: complex
    length: float
    ink: Rgba
    opacity: float

    @property
    def box(self) -> Box:
        across, down = (max(20, self.length * abs(side)) for side in (self.way.real, self.way.imag))
        return Box.around(self.middle.real, self.middle.imag, across, down)

    @property
    def number_box(self) -> Box:
        font, beside = self.font, self.way * -1j
        width, height = 10 + 0.55 * font.size * len(str(self.blow.damage)), font.size + 1
        if self.blow.count > 1:
            width, height = max(width, COUNT_SIZE[0]), height + COUNT_SIZE[1]
        aside = complex(beside.real * (width / 2 + 14), beside.imag * (height / 2 + 14))
        return Box.around((self.middle + aside).real, (self.middle + aside).imag, width, height)

    @property
    def font(self) -> Font:
        return HEAVY_NUMBER if self.blow.weight > HEAVY else NUMBER


def arrows_of(
    view: ColiseumView, camera: Camera, overlay: Overlay, space: LabelSpace, blend: float
) -> list[Arrow]:
    """The few that matter most, of which none crosses another."""
    chosen: list[Arrow] = []
    gladiators = view.fight.gladiators
    for blow in sorted(view.commentary.blows, key=lambda blow: (blow.kind == "lingering", -blow.began)):
        if len(chosen) == MOST_ARROWS:
            break
        if not (arrow := _arrow_of(blow, view, camera, overlay, blend)):
            continue
        others = [
            other
            for other in chosen
            if (other.blow.victim, gladiators[other.blow.dealer]) != (gladiators[blow.dealer], blow.victim)
        ]
        if space.is_free(box := arrow.box) and not any(overlap(box.inset(3), other.box) for other in others):
            chosen.append(arrow)
    return chosen


def _arrow_of(
    blow: Exchange, view: ColiseumView, camera: Camera, overlay: Overlay, blend: float
) -> Arrow | None:
    ends = np.array([view.places(blend)[blow.dealer], view.place_of(blow.victim, blend)]) + (0, HEIGHT, 0)
    if ((ends - camera.eye) @ (camera.target - camera.eye) <= 0).any():
        return None
    start, end = (complex(x * overlay.width, y * overlay.height) for x, y in camera.project(ends).tolist())
    apart, way, is_far = abs(end - start), cmath.rect(1, cmath.phase(end - start)), math.dist(*ends) > AFAR
    length = max(SHORTEST, min(apart * 0.6, LONGEST if blow.kind == "contact" else SHORTEST))
    lane = way * -1j * LANE * length
    # However far its dealer has gone, it ends at its victim.
    middle = end - way * apart / 2 * min(1.0, AFAR * 0.8 / max(1e-6, math.dist(*ends))) + lane
    opacity = 1 - ramp(view.fight.tick + blend - blow.tick, BLOW_SHOWS_FOR - 10, BLOW_SHOWS_FOR)
    return Arrow(
        blow,
        start + lane if is_far else None,
        middle,
        way,
        length,
        rgba(view.colour_of(blow.dealer)),
        opacity,
    )


def draw_arrow(overlay: Overlay, space: LabelSpace, arrow: Arrow, texts: Texts) -> None:
    """With its number, and a dotted line back to a dealer who is far off."""
    overlay.opacity = arrow.opacity
    if arrow.start is not None:
        tail = arrow.middle - arrow.way * arrow.length / 2
        draw_dots(overlay, space, tail, arrow.start + arrow.way * 16, arrow.ink, DOT_PITCH)
    turn = round((math.degrees(cmath.phase(arrow.way)) + 90) / TURN_STEP) * TURN_STEP % 360
    size, at = min(LONGEST, MOST_PIXELS / overlay.scale), arrow.middle
    overlay.add_icon("blow", at.real, at.imag, size, arrow.ink, turn=turn, zoom=arrow.length / size)
    if box := space.claim(arrow.number_box, NUMBER_REACH):
        overlay.add_shape(box, theme.faint(theme.GLASS, 0.9), radius=9, border=arrow.ink)
        x, y = box.centre[0], box.y + (arrow.font.size + 1) / 2
        overlay.add_text(str(arrow.blow.damage), x, y, arrow.font, theme.WHITE, floating=True)
        if arrow.blow.count > 1:
            words = texts("broadcast.total", count=arrow.blow.count)
            overlay.add_text(words, x, box.bottom - 9, COUNT, theme.TEXT, room=box.width - 6, floating=True)
    overlay.opacity = 1.0


def draw_dots(
    overlay: Overlay, space: LabelSpace, start: complex, end: complex, ink: Rgba, pitch: float
) -> None:
    if not (count := min(MOST_DOTS, int(abs(end - start) / pitch))):
        return
    middle, reach = (start + end) / 2, end - start
    around = Box.around(middle.real, middle.imag, abs(reach.real) + 2, abs(reach.imag) + 2)
    near = [box for box in space.taken if overlap(box, around)]
    for number in range(count):
        at = start + reach * (number + 0.5) / count
        if not any(box.contains(at.real, at.imag) for box in near):
            overlay.add_shape(Box.around(at.real, at.imag, 7, 7), ink, radius=3.5, border=OUTLINE)

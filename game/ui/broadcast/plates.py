"""The plate beside each gladiator: its level, name and HP, and the name of its ability when that fires."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.components.gladiator import Gladiator
from game.content.texts import Texts
from game.render.camera import Camera
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Font, Overlay
from game.roster import roster
from game.ui import theme
from game.ui.broadcast.arrows import Arrow, draw_dots
from game.ui.broadcast.scoreboard import draw_hp, marked
from game.ui.floaters import OUTLINE
from game.ui.label_space import LabelSpace, overlap
from game.views.coliseum import ColiseumView
from game.views.commentary import ABILITY_SHOWS_FOR
from game.views.easing import ramp

NAME, ABILITY = Font("Bold", 14.5), Font("BlackIt", 15.5)
HEIGHT, BAR, BADGE, TAG = 26, 5, 19, 20
REACH = 130  # how far one may be pushed from its place
EASE, FASTEST = 0.14, 11  # on each tick: the share of the way to its place that it goes, and the most
MOST_TAGGED = 4  # the latest abilities
LEADER_PITCH = 8

# Where a plate may go: across and down from the body's centre, in steps that just clear it, and the cost.
SLOTS = (
    (0, -1, 0),
    (-0.6, -1, 150),
    (0.6, -1, 150),
    (-1, -0.45, 350),
    (1, -0.45, 350),
    (0, 1, 450),
    (-1, 0.4, 500),
    (1, 0.4, 500),
    (0, -1.55, 900),
    (-1.2, -1.2, 1100),
    (1.2, -1.2, 1100),
)
RESTLESS, COVERS_A_LABEL = 500, 5  # the costs of changing slot, and of each square unit; a body's is 1


class Placed(NamedTuple):
    """`foot` is the middle of the plate's lower edge."""

    slot: int
    foot: complex


class Plates:
    """It remembers where each plate was, so that plates glide, however their bodies jerk."""

    def __init__(self, view: ColiseumView, texts: Texts) -> None:
        self._view, self._texts = view, texts
        self._placed: dict[int, Placed] = {}
        self._drawn_at, self._bounds = 0.0, Box(0, 0, 0, 0)

    def draw(
        self, overlay: Overlay, space: LabelSpace, camera: Camera, blend: float, arrows: Sequence[Arrow]
    ) -> None:
        """Plates never cover each other. They glide off the bodies and the arrows, as far as they can."""
        view, now = self._view, self._view.camera_ticks + blend
        ticks = abs(now - self._drawn_at)
        before = self._placed if space.bounds == self._bounds else {}
        self._placed, self._drawn_at, self._bounds = {}, now, space.bounds

        bodies, fired_at = body_boxes(view, camera, overlay, blend), view.commentary.fired_at
        if view.fight.result is not None:  # until then, one that is out of sight has its plate at the edge
            bodies = {number: box for number, box in bodies.items() if space.bounds.contains(*box.centre)}
        tagged = sorted((n for n in fired_at if n in bodies), key=fired_at.__getitem__)[-MOST_TAGGED:]
        soft = [*bodies.values(), *(arrow.number_box for arrow in arrows)]
        hard, drawn = [*space.taken, *(arrow.box for arrow in arrows)], {}
        for number in sorted(bodies, key=lambda number: number != view.followed):
            name, was = marked(view, view.names[number], int(view.bodies.teams[number])), before.get(number)
            width = overlay.text_width(name, NAME) + BADGE + 12
            slot, goal = _best_slot(bodies[number], width, was.slot if was else None, space, soft, hard)
            hard.append(goal)
            ability = self._ability_of(number) if number in tagged else ""
            # Under a body, a plate with no tag moves up into the tag's room.
            foot = complex(goal.centre[0], goal.bottom - TAG * (SLOTS[slot][1] == 1 and not ability))
            foot = _glide(was.foot, foot, ticks) if was else foot
            wide, high = (
                (max(width, overlay.text_width(ability, ABILITY) + 30), HEIGHT + TAG)
                if ability
                else (width, HEIGHT)
            )
            if box := space.claim(
                space.inside(Box(foot.real - wide / 2, foot.imag - high, wide, high)), REACH
            ):
                self._placed[number], drawn[number] = Placed(slot, complex(box.centre[0], box.bottom)), box
                self._draw_plate(
                    overlay, Box(box.centre[0] - width / 2, box.bottom - HEIGHT, width, HEIGHT), number, name
                )
                if ability:
                    self._draw_tag(overlay, box._replace(height=TAG - 1), number, ability, blend)
        for number, box in drawn.items():
            draw_dots(
                overlay, space, *_leader(box, bodies[number]), rgba(view.colour_of(number)), LEADER_PITCH
            )

    def _ability_of(self, number: int) -> str:
        return roster()[self._view.bodies.kinds[number]].sheet.words(self._texts.language).ability

    def _draw_plate(self, overlay: Overlay, box: Box, number: int, name: str) -> None:
        view, bodies = self._view, self._view.bodies
        colour, y = rgba(view.colour_of(number)), box.y + 10
        level = view.fight.world.get(view.fight.gladiators[number], Gladiator).level
        overlay.add_shape(
            box, theme.GLASS, radius=5, border=theme.WHITE if number == view.followed else OUTLINE
        )
        overlay.add_shape(
            Box(box.x + BADGE, box.y + 2, box.width - BADGE - 2, 16),
            colour if view.standing[number] else theme.MUTED,
            radius=3,
        )
        if view.standing[number]:
            overlay.add_text(
                str(level), box.x + BADGE / 2 + 0.5, y, theme.TINY_KEY, theme.GOLD, floating=True
            )
        else:
            overlay.add_icon("skull", box.x + BADGE / 2 + 0.5, y + 1, 14, theme.WHITE)
        overlay.add_text(name, box.x + BADGE + 5, y, NAME, theme.GLASS, align=LEFT, floating=True)
        track = Box(box.x + 3, box.bottom - BAR - 2, box.width - 6, BAR - 1)
        draw_hp(overlay, track, bodies.shares[number], bodies.trail[number], colour)

    def _draw_tag(self, overlay: Overlay, box: Box, number: int, ability: str, blend: float) -> None:
        age = self._view.fight.tick + blend - self._view.commentary.fired_at[number]
        overlay.opacity, y = 1 - ramp(age, ABILITY_SHOWS_FOR - 10, ABILITY_SHOWS_FOR), box.centre[1]
        overlay.add_shape(box, theme.WHITE, radius=5, border=OUTLINE)
        left = box.centre[0] - overlay.text_width(ability, ABILITY) / 2 + 7
        overlay.add_icon("bolt", left - 9, y, 15, theme.GLASS)
        overlay.add_text(ability, left, y, ABILITY, theme.GLASS, align=LEFT, floating=True)
        overlay.opacity = 1.0


def body_boxes(view: ColiseumView, camera: Camera, overlay: Overlay, blend: float) -> dict[int, Box]:
    """Where each named gladiator that is in front of the camera is on the screen."""
    if not (named := view.named):
        return {}
    ahead, at = camera.target - camera.eye, view.places(blend)
    numbers = [n for n in named if (at[n] - camera.eye) @ ahead > 0.1 * ahead @ ahead]
    right = np.array([-ahead[2], 0.0, ahead[0]]) / np.hypot(ahead[0], ahead[2])
    feet, heights = at[numbers], np.outer(view.bodies.heights[numbers], (0, 1, 0))
    points = np.stack([feet, feet + heights, feet + right * 0.8 * view.bodies.room], axis=1)
    boxes = {}
    for number, ((x, y), (head_x, head_y), (side, _)) in zip(
        numbers, (camera.project(points) * (overlay.width, overlay.height)).tolist(), strict=True
    ):
        half = side - x
        boxes[number] = Box((x + head_x) / 2 - half, head_y - 6, 2 * half, y - head_y + 6 + half / 2)
    return boxes


def _glide(start: complex, goal: complex, ticks: float) -> complex:
    share = min(1 - (1 - EASE) ** ticks, FASTEST * ticks / max(1.0, abs(goal - start)))
    return start + (goal - start) * float(share)


def _leader(plate: Box, body: Box) -> tuple[complex, complex]:
    """The line from a plate's nearest edge to its gladiator's head, or from below, to its feet."""
    x, inset = body.centre[0], min(0.2 * body.height, 22)
    y = body.bottom - inset if plate.y > body.centre[1] else body.y + inset
    return complex(max(plate.x, min(x, plate.right)), max(plate.y, min(y, plate.bottom))), complex(x, y)


def _best_slot(
    body: Box, width: float, was: int | None, space: LabelSpace, soft: Sequence[Box], hard: Sequence[Box]
) -> tuple[int, Box]:
    """The slot that hides least. It leaves room for a tag, so that an ability moves no plate."""
    (x, y), height = body.centre, HEIGHT + TAG
    across, down = (body.width + width) / 2 + 2, (body.height + height) / 2 + 2
    around = Box.around(x, y, 2.4 * across + width, 3.1 * down + height)
    near = [(box, 1) for box in soft if overlap(box, around)]
    near += [(box, COVERS_A_LABEL) for box in hard if overlap(box, around)]
    best = math.inf, 0, body
    for slot in sorted(range(len(SLOTS)), key=lambda slot: slot != was):  # it mostly stays where it was
        right, below, cost = SLOTS[slot]
        if (cost := cost + RESTLESS * (slot != was)) <= best[0]:
            box = space.inside(Box.around(x + right * across, y + below * down, width, height))
            best = min(best, (cost + sum(weight * overlap(box, other) for other, weight in near), slot, box))
    return best[1:]

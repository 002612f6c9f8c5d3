"""Draws the gold marker and the signs for quests, over the scene so that nothing in it can hide them."""

import math

from game.render.overlay import Box, Overlay
from game.systems.story.quests import Sign
from game.ui import theme
from game.ui.label_space import LabelSpace, Point

MARKER, SIGN, POINTER, BOBS = 40, 36, 76, 3
POINTER_TURNS_BY = 15  # degrees, since each turn of an icon is drawn anew


def draw_sign(overlay: Overlay, space: LabelSpace, sign: Sign, over: Point) -> None:
    box = Box.around(over[0], over[1] - SIGN / 2, SIGN, SIGN)
    if space.claim(box, 0):
        overlay.add_icon(f"sign_{sign}", *box.centre, SIGN, theme.WHITE)


def draw_marker(overlay: Overlay, space: LabelSpace, over: Point, seconds: float) -> bool:
    """Returns False, having drawn nothing, if its spot is out of the picture or under something."""
    box = Box.around(over[0], over[1] - MARKER / 2 - BOBS - 1, MARKER, MARKER + 2 * BOBS)
    if not space.claim(box, 0):
        return False
    overlay.add_icon("marker", over[0], box.centre[1] + BOBS * math.sin(3.2 * seconds), MARKER, theme.GOLD)
    return True


def draw_pointer(overlay: Overlay, space: LabelSpace, start: Point, angle: float, most: float) -> None:
    """The marker with an arrow, as far from `start` as there is room. The angle is clockwise from up."""
    across, down = math.sin(angle), -math.cos(angle)
    box = space.claim_farthest(start, (across, down), POINTER, most)
    x, y = box.centre[0] - 15 * across, box.centre[1] - 15 * down
    overlay.add_shape(Box.around(x, y, 42, 42), theme.faint(theme.GLASS, 0.8), radius=21, border=theme.GOLD)
    overlay.add_icon("marker", x, y, 30, theme.GOLD)
    overlay.add_icon("pointer", x + 36 * across, y + 36 * down, 34, theme.GOLD, turn=turn_of(angle))


def turn_of(angle: float) -> int:
    return round(math.degrees(angle) / POINTER_TURNS_BY) * POINTER_TURNS_BY

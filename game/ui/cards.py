"""The cards that open and close a match."""

import math
from collections.abc import Callable, Sequence

from game.components import Result
from game.content.controls import Bindings
from game.content.effects import effects
from game.content.figures import MOVE_NAMES
from game.content.texts import Texts
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme

TITLE_WIDTH, RESULT_WIDTH, PADDING, LINE = 540, 520, 26, 25
KEY_PITCH = theme.KEY_SIZE + 3
PLAYER_ROW = 76

Legend = Callable[[str], str]
"""What to print on the cap of a key, given its name."""


def draw_title(
    overlay: Overlay, texts: Texts, players: Sequence[Bindings], legend: Legend, seconds: float
) -> None:
    room = TITLE_WIDTH - 2 * PADDING
    goal = overlay.wrap(texts("title.goal"), theme.BODY, room)
    tiebreak = overlay.wrap(texts("title.tiebreak"), theme.BODY, room)
    height = 274 + LINE * (len(goal) + len(tiebreak)) + PLAYER_ROW * len(players)
    # In a tall window the fighters stand above the card; in a wide one, to its sides.
    middle = overlay.height / 2 + min(150, max(0, overlay.height - overlay.width) * 0.4)
    box = Box.around(overlay.width / 2, middle, TITLE_WIDTH, height)
    x, y = box.centre[0], box.y + 58
    theme.draw_panel(overlay, box)

    overlay.add_text(texts("title.name"), x, y, theme.DISPLAY, theme.WHITE)
    theme.draw_rule(overlay, x, y + 42, 340, theme.accent_colour(0), theme.accent_colour(1))
    y += 74
    for lines, ink in ((goal, theme.WHITE), (tiebreak, theme.MUTED)):
        for line in lines:
            overlay.add_text(line, x, y, theme.BODY, ink)
            y += LINE
        y += 6

    table = Box(box.x + PADDING - 6, y + 28, room + 12, PLAYER_ROW - 6)
    _draw_headings(overlay, table, texts)
    for side, bindings in enumerate(players):
        _draw_keys(overlay, table._replace(y=table.y + side * PLAYER_ROW), side, bindings, legend, texts)

    glow = 0.82 + 0.18 * math.sin(seconds * 4)
    overlay.add_text(texts("title.start"), x, box.bottom - 64, theme.STRONG, theme.faint(theme.GOLD, glow))
    overlay.add_text(texts("title.escape"), x, box.bottom - 33, theme.SMALL, theme.MUTED)


def _columns(row: Box) -> list[float]:
    """The centres of the movement keys and of the four attacks."""
    return [row.x + row.width * share for share in (0.235, 0.435, 0.593, 0.751, 0.909)]


def _draw_headings(overlay: Overlay, row: Box, texts: Texts) -> None:
    inks = [theme.TEXT, *(rgba(effects().moves[name].colour) for name in MOVE_NAMES)]
    for x, action, ink in zip(_columns(row), ("move", *MOVE_NAMES), inks, strict=True):
        overlay.add_text(texts(f"action.{action}"), x, row.y - 15, theme.SMALL, ink)


def _draw_keys(
    overlay: Overlay, row: Box, side: int, bindings: Bindings, legend: Legend, texts: Texts
) -> None:
    accent, y = theme.accent_colour(side), row.centre[1]
    overlay.add_shape(row, theme.faint(accent, 0.16), theme.faint(accent, 0.03), radius=10)
    overlay.add_text(texts("player.short", number=side + 1), row.x + 18, y, theme.STRONG, accent, align=LEFT)
    x, *attack_columns = _columns(row)
    for action, across, down in (("up", 0, -0.5), ("left", -1, 0.5), ("down", 0, 0.5), ("right", 1, 0.5)):
        key = legend(bindings.keys_for(action)[0])
        theme.draw_key(overlay, x + across * KEY_PITCH, y + down * KEY_PITCH, key, accent)
    for x, action in zip(attack_columns, MOVE_NAMES, strict=True):
        theme.draw_key(overlay, x, y, legend(bindings.keys_for(action)[0]), accent)


def draw_result(overlay: Overlay, texts: Texts, result: Result, card: Sequence[str], shown: float) -> None:
    """`shown`, 0 to 1, fades and slides it in. It sits below the middle, to leave the winner in view."""
    headline, *lines = card
    left, right = {"p1": (0, 0), "p2": (1, 1), "draw": (0, 1)}[result]
    height = 142 + LINE * len(lines)
    box = Box.around(overlay.width / 2, overlay.height / 2 + 230 + 24 * (1 - shown), RESULT_WIDTH, height)
    x = box.centre[0]
    overlay.opacity = shown
    theme.draw_panel(overlay, box)
    overlay.add_text(headline, x, box.y + 44, theme.HEADING, theme.WHITE)
    theme.draw_rule(overlay, x, box.y + 82, 300, theme.accent_colour(left), theme.accent_colour(right))
    for number, line in enumerate(lines):
        overlay.add_text(line, x, box.y + 111 + LINE * number, theme.BODY, theme.WHITE)
    overlay.add_text(texts("result.escape"), x, box.bottom - 27, theme.SMALL, theme.MUTED)
    overlay.opacity = 1.0

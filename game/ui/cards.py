"""The cards that open and close a match."""

import math
from collections.abc import Sequence

from game.content.controls import DEVICES
from game.content.effects import effects
from game.content.figures import MOVE_NAMES
from game.content.texts import Texts
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme
from game.ui.shell import Shell

TITLE_WIDTH, RESULT_WIDTH, PADDING, LINE = 540, 520, 26, 25
KEY_PITCH = theme.KEY_SIZE + 3
PLAYER_ROW = 76
BETWEEN_THE_FIGHTERS = 0.5  # of the window's width
SMALLEST_TITLE = 0.83  # of its usual size


def draw_title(overlay: Overlay, shell: Shell) -> None:
    """In a wide window it shrinks a little, if need be, to fit between the fighters."""
    fits = overlay.width * BETWEEN_THE_FIGHTERS / TITLE_WIDTH if overlay.width > overlay.height else 1.0
    with overlay.enlarged(max(SMALLEST_TITLE, min(1.0, fits))):
        _draw_title(overlay, shell)


def _draw_title(overlay: Overlay, shell: Shell) -> None:
    texts = shell.texts
    room = TITLE_WIDTH - 2 * PADDING
    goal = overlay.wrap(texts("title.goal"), theme.BODY, room)
    tiebreak = overlay.wrap(texts("title.tiebreak"), theme.BODY, room)
    height = 296 + LINE * (len(goal) + len(tiebreak)) + PLAYER_ROW * 2
    # In a tall window the fighters stand above the card; in a wide one, to its sides.
    middle = overlay.height / 2 + min(150, max(0, overlay.height - overlay.width) * 0.4)
    box = Box.around(overlay.width / 2, middle, TITLE_WIDTH, height)
    x, y = box.centre[0], box.y + 58
    theme.draw_panel(overlay, box)

    overlay.add_text(texts("title.name"), x, y, theme.DISPLAY, theme.WHITE)
    theme.draw_rule(overlay, x, y + 42, 340, *theme.BRAND)
    y += 74
    for lines, ink in ((goal, theme.WHITE), (tiebreak, theme.MUTED)):
        for line in lines:
            overlay.add_text(line, x, y, theme.BODY, ink)
            y += LINE
        y += 6

    table = Box(box.x + PADDING - 6, y + 28, room + 12, PLAYER_ROW - 6)
    _draw_headings(overlay, table, texts)
    for side in (0, 1):
        _draw_keys(overlay, table._replace(y=table.y + side * PLAYER_ROW), side, shell)

    glow = 0.82 + 0.18 * math.sin(shell.ticks * 0.04) * shell.appearance.flashing
    overlay.add_text(
        texts("title.start"), x, box.bottom - 86, theme.STRONG, theme.faint(theme.GOLD, glow), room=room
    )
    menu = texts("title.escape", key=menu_key(shell))
    overlay.add_text(menu, x, box.bottom - 54, theme.BODY, theme.WHITE, room=room)
    overlay.add_text(texts("title.pause"), x, box.bottom - 28, theme.SMALL, theme.MUTED)


def _columns(row: Box) -> list[float]:
    """The centres of the movement keys and of the four attacks."""
    return [row.x + row.width * share for share in (0.235, 0.435, 0.593, 0.751, 0.909)]


def _draw_headings(overlay: Overlay, row: Box, texts: Texts) -> None:
    inks = [theme.TEXT, *(rgba(effects().moves[name].colour) for name in MOVE_NAMES)]
    for x, action, ink in zip(_columns(row), ("move", *MOVE_NAMES), inks, strict=True):
        overlay.add_text(texts(f"action.{action}"), x, row.y - 15, theme.SMALL, ink, room=76)


def _draw_keys(overlay: Overlay, row: Box, side: int, shell: Shell) -> None:
    bindings, legend, texts = shell.settings.keys.of(DEVICES[side]), shell.legend, shell.texts
    accent, y = rgba(shell.appearance.palettes[side].accent), row.centre[1]
    overlay.add_shape(row, theme.faint(accent, 0.16), theme.faint(accent, 0.03), radius=10)
    overlay.add_text(texts("player.short", number=side + 1), row.x + 18, y, theme.STRONG, accent, align=LEFT)
    x, *attack_columns = _columns(row)
    for action, across, down in (("up", 0, -0.5), ("left", -1, 0.5), ("down", 0, 0.5), ("right", 1, 0.5)):
        key = legend(bindings[action][0])
        theme.draw_key(overlay, x + across * KEY_PITCH, y + down * KEY_PITCH, key, accent)
    for x, action in zip(attack_columns, MOVE_NAMES, strict=True):
        theme.draw_key(overlay, x, y, legend(bindings[action][0]), accent)


def draw_result(
    overlay: Overlay, card: Sequence[str], hint: str, colours: Sequence[Rgba], shown: float
) -> None:
    """`shown`, 0 to 1, fades and slides it in. It sits below the middle, to leave the winner in view."""
    headline, *lines = card
    height = 138 + LINE * len(lines)
    bottom = min(overlay.height - theme.FOOT, overlay.height / 2 + 330) + 24 * (1 - shown)
    box = Box((overlay.width - RESULT_WIDTH) / 2, bottom - height, RESULT_WIDTH, height)
    x, room = box.centre[0], RESULT_WIDTH - 2 * PADDING
    overlay.opacity = shown
    theme.draw_panel(overlay, box)
    overlay.add_text(headline, x, box.y + 42, theme.HEADING, theme.WHITE, room=room)
    theme.draw_rule(overlay, x, box.y + 80, 300, colours[0], colours[-1])
    for number, line in enumerate(lines):
        overlay.add_text(line, x, box.y + 108 + LINE * number, theme.BODY, theme.WHITE, room=room)
    overlay.add_text(hint, x, box.bottom - 26, theme.SMALL, theme.MUTED, room=room)
    overlay.opacity = 1.0


def menu_key(shell: Shell) -> str:
    """On a card, Player 1's guard key opens the menu too, so that those keys alone reach everything."""
    return shell.legend(shell.settings.keys.p1["guard"][0])

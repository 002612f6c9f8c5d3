"""The cards that open and close a match."""

import math
from collections.abc import Sequence
from typing import Literal

from game.content.controls import DEVICES
from game.content.effects import effects
from game.content.figures import MOVE_NAMES
from game.content.texts import Texts
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme
from game.ui.offers import cpu_shortcut, draw_offer, pro_shortcut
from game.ui.shell import Shell

TITLE_WIDTH, RESULT_WIDTH, PADDING, LINE = 540, 520, 26, 25
KEY_PITCH = theme.KEY_SIZE + 3
PLAYER_ROW, BUTTON = 76, 44
BETWEEN_THE_FIGHTERS = 0.5  # of the window's width
SMALLEST_TITLE = 0.83  # of its usual size

TitleButton = Literal["start", "cpu", "pro"]


class TitleCard:
    """`is_pro` is its switch for the pro rules, or None if it has none."""

    def __init__(self, shell: Shell, is_pro: bool | None = False) -> None:
        self._shell, self.is_pro = shell, is_pro
        self.hovered: TitleButton | None = None
        self._buttons: dict[TitleButton, Box] = {}
        self._zoom = 1.0

    def hover(self, x: float, y: float) -> TitleButton | None:
        """Light up the button at this point, and return it."""
        x, y = x / self._zoom, y / self._zoom
        self.hovered = next((name for name, box in self._buttons.items() if box.contains(x, y)), None)
        return self.hovered

    def draw(self, overlay: Overlay) -> None:
        """In a wide window it shrinks a little, if need be, to fit between the fighters."""
        fits = overlay.width * BETWEEN_THE_FIGHTERS / TITLE_WIDTH if overlay.width > overlay.height else 1.0
        self._zoom = max(SMALLEST_TITLE, min(1.0, fits))
        with overlay.enlarged(self._zoom):
            self._draw_card(overlay)

    def _draw_card(self, overlay: Overlay) -> None:
        shell, texts = self._shell, self._shell.texts
        room = TITLE_WIDTH - 2 * PADDING
        goal = overlay.wrap(texts("title.goal"), theme.BODY, room)
        tiebreak = overlay.wrap(texts("title.tiebreak"), theme.BODY, room)
        height = 346 + LINE * (len(goal) + len(tiebreak)) + PLAYER_ROW * 2
        # In a tall window the fighters stand above the card; in a wide one, to its sides.
        middle = overlay.height / 2 + min(180, max(0, overlay.height - overlay.width) * 0.4)
        box = Box.around(overlay.width / 2, middle, TITLE_WIDTH, height)
        x, y = box.centre[0], box.y + 54
        theme.draw_panel(overlay, box)

        overlay.add_text(texts("title.name"), x, y, theme.DISPLAY, theme.WHITE)
        theme.draw_rule(overlay, x, y + 42, 340, *theme.BRAND)
        y += 72
        for lines, ink in ((goal, theme.WHITE), (tiebreak, theme.MUTED)):
            for line in lines:
                overlay.add_text(line, x, y, theme.BODY, ink)
                y += LINE
            y += 6

        table = Box(box.x + PADDING - 6, y + 24, room + 12, PLAYER_ROW - 6)
        _draw_headings(overlay, table, texts)
        for side in (0, 1):
            _draw_keys(overlay, table._replace(y=table.y + side * PLAYER_ROW), side, shell)

        self._draw_buttons(overlay, table._replace(y=table.y + 2 * PLAYER_ROW + 8, height=BUTTON))
        menu = texts("title.escape", key=menu_key(shell))
        overlay.add_text(menu, x, box.bottom - 48, theme.BODY, theme.TEXT, room=room)
        overlay.add_text(texts("title.pause"), x, box.bottom - 24, theme.SMALL, theme.MUTED)

    def _draw_buttons(self, overlay: Overlay, start: Box) -> None:
        shell, texts = self._shell, self._shell.texts
        cpu = start._replace(y=start.bottom + 8)
        self._buttons = {"start": start, "cpu": cpu}
        if self.is_pro is not None:
            cpu = self._buttons["cpu"] = cpu._replace(width=cpu.width / 2 - 4)
            self._buttons["pro"] = cpu._replace(x=cpu.right + 8)
            self._draw_switch(overlay, self._buttons["pro"])
        glow = (
            1.0
            if self.hovered == "start"
            else 0.7 + 0.2 * math.sin(shell.ticks * 0.04) * shell.appearance.flashing
        )
        theme.draw_button(overlay, start, theme.faint(theme.GOLD, glow * 0.7), lit=True)
        overlay.add_text(texts("title.start"), *start.centre, theme.STRONG, theme.GOLD, room=start.width - 24)
        theme.draw_button(overlay, cpu, theme.BRAND[0], lit=self.hovered == "cpu")
        draw_offer(overlay, cpu, cpu_shortcut(shell).legends(shell), texts("front.cpu"), theme.GOLD)

    def _draw_switch(self, overlay: Overlay, box: Box) -> None:
        shell, colour = self._shell, theme.BRAND[0] if self.is_pro else theme.MUTED
        theme.draw_button(overlay, box, theme.BRAND[0], lit=self.is_pro or self.hovered == "pro")
        words = box._replace(width=box.width - 46)
        draw_offer(overlay, words, pro_shortcut(shell).legends(shell), shell.texts("front.pro"), theme.GOLD)
        track = Box.around(box.right - 30, box.centre[1], 38, 20)
        overlay.add_shape(track, theme.faint(colour, 0.9 if self.is_pro else 0.2), radius=10, border=colour)
        knob = Box.around(track.centre[0] + (9 if self.is_pro else -9), track.centre[1], 14, 14)
        overlay.add_shape(knob, theme.WHITE if self.is_pro else theme.MUTED, radius=7)


def draw_title(overlay: Overlay, shell: Shell) -> None:
    TitleCard(shell).draw(overlay)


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
    """`shown`, 0 to 1, fades and slides it in."""
    room, height = RESULT_WIDTH - 2 * PADDING, 138 + LINE * (len(card) - 1)
    overlay.opacity = shown
    box = draw_result_panel(overlay, card, colours, shown, (RESULT_WIDTH, height), room)
    overlay.add_text(hint, box.centre[0], box.bottom - 26, theme.SMALL, theme.MUTED, room=room)
    overlay.opacity = 1.0


def draw_result_panel(
    overlay: Overlay,
    card: Sequence[str],
    colours: Sequence[Rgba],
    shown: float,
    size: tuple[float, float],
    room: float,
    head: float = 108,
) -> Box:
    """A result card's panel and words, whose lines start at `head`. It leaves the winner in view."""
    (headline, *lines), (width, height) = card, size
    bottom = min(overlay.height - theme.FOOT, overlay.height / 2 + 330) + 24 * (1 - shown)
    box = Box((overlay.width - width) / 2, bottom - height, width, height)
    x = box.centre[0]
    theme.draw_panel(overlay, box)
    overlay.add_text(headline, x, box.y + 0.39 * head, theme.HEADING, theme.WHITE, room=room)
    theme.draw_rule(overlay, x, box.y + 0.75 * head, 300, colours[0], colours[-1])
    for number, line in enumerate(lines):
        overlay.add_text(line, x, box.y + head + LINE * number, theme.BODY, theme.WHITE, room=room)
    return box


def menu_key(shell: Shell) -> str:
    """On a card, Player 1's guard key opens the menu too, so that those keys alone reach everything."""
    return shell.legend(shell.settings.keys.p1["guard"][0])

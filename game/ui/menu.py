"""A short list of choices on a card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.content.texts import Texts
from game.render.overlay import Box, Overlay
from game.ui import theme

WIDTH, ROW = 420, 50
STEPS = {"up": -1, "w": -1, "down": 1, "s": 1}
ACCEPT = {"enter", "num_enter", "space"}


class Choice(NamedTuple):
    text_key: str
    action: Callable[[], None]


class Menu:
    def __init__(self, title_key: str, choices: Sequence[Choice]) -> None:
        self._title_key = title_key
        self._choices = choices
        self._selected = 0

    def press(self, key: str) -> None:
        if key in STEPS:
            self._selected = (self._selected + STEPS[key]) % len(self._choices)
        elif key in ACCEPT:
            self._choices[self._selected].action()

    def draw(self, overlay: Overlay, texts: Texts) -> None:
        box = Box.around(overlay.width / 2, overlay.height / 2, WIDTH, 166 + ROW * len(self._choices))
        x, accent = box.centre[0], theme.accent_colour(0)
        theme.draw_panel(overlay, box)
        overlay.add_text(texts(self._title_key), x, box.y + 50, theme.HEADING, theme.WHITE)
        theme.draw_rule(overlay, x, box.y + 88, 240, accent, theme.accent_colour(1))
        for number, choice in enumerate(self._choices):
            y, selected = box.y + 136 + ROW * number, number == self._selected
            if selected:
                row = Box.around(x, y, WIDTH - 56, ROW - 6)
                overlay.add_shape(row, theme.faint(accent, 0.2), radius=10, border=accent)
            overlay.add_text(
                texts(choice.text_key), x, y, theme.STRONG, theme.WHITE if selected else theme.MUTED
            )
        overlay.add_text(texts("menu.help"), x, box.bottom - 28, theme.SMALL, theme.MUTED)

"""Short messages that come and go at the foot of the window."""

from collections import deque

from game.render.overlay import Box, Overlay
from game.ui import theme
from game.views.easing import ramp

SHOWS_FOR, HURRIED, FADE = 350, 150, 15  # ticks
MOST_WAITING = 8


class Toasts:
    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=MOST_WAITING)
        self._age = 0

    def add(self, line: str) -> None:
        if line not in self._lines:
            self._lines.append(line)

    def tick(self) -> None:
        self._age += bool(self._lines)
        if self._age >= (HURRIED if len(self._lines) > 1 else SHOWS_FOR):
            self._lines.popleft()
            self._age = 0

    def draw(self, overlay: Overlay) -> None:
        """In the margin at the bottom, which no panel uses."""
        if not self._lines:
            return
        room = overlay.width - 2 * theme.MARGIN - 32
        width = min(room, overlay.text_width(self._lines[0], theme.SMALL)) + 32
        box = Box.around(overlay.width / 2, overlay.height - 17, width, 26)
        overlay.opacity = ramp(self._age, -1, FADE) * (1 - ramp(self._age, SHOWS_FOR - FADE, SHOWS_FOR))
        theme.draw_panel(overlay, box, theme.GOLD)
        overlay.add_text(self._lines[0], *box.centre, theme.SMALL, theme.WHITE, room=room)
        overlay.opacity = 1.0

"""A menu whose rows are buttons side by side."""

from collections.abc import Sequence

from game.render.overlay import Box, Overlay
from game.ui import theme
from game.ui.cached import draw_cached
from game.ui.inputs import Press
from game.ui.menu import Menu

HEIGHT, GAP, PADDING = 38, 8, 10
AS_IN_A_LIST: dict[str | None, str] = {"left": "up", "right": "down"}


class ButtonBar(Menu):
    def press(self, press: Press) -> None:
        super().press(press._replace(command=AS_IN_A_LIST.get(press.command, press.command)))

    def is_under(self, x: float, y: float) -> bool:
        """Whether a button was last drawn at this point."""
        return any(box.contains(x, y) for box in self._boxes.values())

    def height_in(self, overlay: Overlay, width: float) -> float:
        return len(_lines(overlay, self._labels(), width)) * (HEIGHT + GAP) - GAP

    def draw_buttons(self, overlay: Overlay, left: float, top: float, width: float) -> None:
        """On as few lines as they need, each of which they fill."""
        labels = self._labels()
        self.selected = min(self.selected, len(labels) - 1)
        self._boxes = dict(draw_cached(overlay, _draw_buttons, labels, self.selected, left, top, width))

    def _labels(self) -> tuple[str, ...]:
        return tuple(row.label for row in self.rows())


def _draw_buttons(
    overlay: Overlay, labels: Sequence[str], selected: int, left: float, top: float, width: float
) -> dict[int, Box]:
    boxes = {}
    for line, widths in enumerate(_lines(overlay, labels, width)):
        x, spare = left, (width + GAP - sum(widths.values())) / len(widths)
        for number, own in widths.items():
            box = boxes[number] = Box(x, top + line * (HEIGHT + GAP), own + spare - GAP, HEIGHT)
            lit, x = number == selected, box.right + GAP
            theme.draw_button(overlay, box, theme.BRAND[0], lit=lit)
            ink = theme.WHITE if lit else theme.TEXT
            overlay.add_text(labels[number], *box.centre, theme.KEY, ink, room=box.width - PADDING)
    return boxes


def _lines(overlay: Overlay, labels: Sequence[str], width: float) -> list[dict[int, float]]:
    """For each line, the least width of each of its buttons, by number, with the gap after it."""
    widths = [overlay.text_width(label, theme.KEY) + 2 * PADDING + GAP for label in labels]
    for per_line in (-(-len(widths) // count) for count in range(1, len(widths) + 1)):
        starts = range(0, len(widths), per_line)
        lines = [dict(enumerate(widths[start : start + per_line], start)) for start in starts]
        if all(sum(line.values()) <= width + GAP for line in lines):
            break
    return lines

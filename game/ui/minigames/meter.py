"""A named gauge, as a row of a panel."""

from game.render.colour import Rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.ui import theme

ROW, PADDING = 44, 16


def draw_meter(
    overlay: Overlay, panel: Box, row: int, icon: str, title: str, value: str, share: float, colour: Rgba
) -> None:
    x, y = panel.x + PADDING, panel.y + 20 + ROW * row
    overlay.add_icon(icon, x + 9, y, 18, colour)
    overlay.add_text(title, x + 26, y, theme.KEY, theme.WHITE, align=LEFT)
    overlay.add_text(value, panel.right - PADDING, y, theme.KEY, theme.TEXT, align=RIGHT)
    theme.draw_gauge(overlay, Box(x, y + 13, panel.width - 2 * PADDING, 14), share, colour)

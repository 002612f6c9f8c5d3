"""Small things that several of the story's overlays draw."""

from collections.abc import Iterable

from game.render.colour import Rgba
from game.render.overlay import LEFT, Box, Font, Overlay
from game.ui import theme

LEADING, BETWEEN_PARAGRAPHS = 5, 6
STATES = {
    "completed": ("tick", theme.GOOD),
    "unlocked": ("star", theme.GOLD),
    "locked": ("lock", theme.MUTED),
    "finished": ("tick", theme.GOOD),
    "pending": ("hourglass", theme.GOLD),
}
"""The icon and the ink for each state of a level or a quest."""


def draw_paragraphs(
    overlay: Overlay, paragraphs: Iterable[tuple[str, Font, Rgba]], x: float, y: float, width: float
) -> float:
    """Returns where another would start."""
    for text, font, ink in paragraphs:
        for line in overlay.fill_lines(text, font, width):
            overlay.add_text(line, x, y, font, ink, align=LEFT)
            y += font.size + LEADING
        y += BETWEEN_PARAGRAPHS
    return y


def draw_choice(overlay: Overlay, cell: Box, *, chosen: bool) -> None:
    """A slot of the bag, or an option in a fight."""
    fill = theme.faint(theme.GOLD, 0.23) if chosen else theme.faint(theme.WHITE, 0.07)
    overlay.add_shape(cell, fill, radius=10, border=theme.GOLD if chosen else theme.EDGE)

"""Text of several lines."""

from collections.abc import Sequence

from game.render.colour import Rgba
from game.render.overlay import LEFT, Box, Font, Overlay
from game.views.easing import ramp


def draw_centred(
    overlay: Overlay, lines: Sequence[str], box: Box, font: Font, ink: Rgba, pitch: float = 19
) -> None:
    """Lines `pitch` apart, round the centre of a box and no wider than it."""
    x, y = box.centre
    for number, line in enumerate(lines):
        overlay.add_text(line, x, y + pitch * (number - (len(lines) - 1) / 2), font, ink, room=box.width)


def draw_paragraph(overlay: Overlay, text: str, box: Box, font: Font, ink: Rgba, typed: float = 1e6) -> float:
    """A paragraph from the top left of a box, as far as its first `typed` letters. Returns where it ends."""
    y, pitch = box.y, font.size * 1.3
    for line in overlay.fill_lines(text, font, box.width):
        overlay.add_text(line, box.x, y + pitch / 2, font, ink, align=LEFT, shown=ramp(typed, 0, len(line)))
        typed, y = typed - len(line) - 1, y + pitch
    return y

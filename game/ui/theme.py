"""The overlay's colours, type and spacing, and the pieces that every card is built from."""

from collections.abc import Sequence

from game.render.colour import Rgba, rgba
from game.render.overlay import Box, Font, Overlay

WHITE = rgba("#ffffff")
TEXT = rgba("#dbe4f5")
MUTED = rgba("#93a3c4")
GOLD = rgba("#fde047")
ALARM = rgba("#fb7185")
GOOD = rgba("#86efac")
GLASS = rgba("#070b18")
EDGE = rgba("#9db8ff", 0.2)
BRAND = (rgba("#2dd4bf"), rgba("#fb7185"))
WELL = rgba("#02040c", 0.7)

DISPLAY = Font("BlackIt", 66)
HEADING = Font("BlackIt", 50)
CARD_TITLE = Font("BlackIt", 42)
CREDIT = Font("BlackIt", 32)
STRONG = Font("Bold", 21)
BODY = Font("Semibold", 19)
SMALL = Font("Semibold", 15.5)
TINY = Font("Semibold", 13.5)
ROW = Font("Bold", 20)
KEY = Font("Bold", 16)
TINY_KEY = Font("Bold", 14)

MARGIN = 20  # from the window's edge
FOOT = 34  # left free at the bottom, for toasts
GAP = 12  # between panels
RADIUS = 14
KEY_SIZE = 28


def faint(colour: Rgba, opacity: float) -> Rgba:
    return (*colour[:3], colour[3] * opacity)


def draw_panel(overlay: Overlay, box: Box, border: Rgba = EDGE) -> None:
    overlay.add_panel(box, GLASS, border, RADIUS)


def draw_card(overlay: Overlay, title: str, width: float, height: float, x: float | None = None) -> Box:
    """A panel with a heading, centred on `x` or else in the window."""
    box = Box.around(overlay.width / 2 if x is None else x, overlay.height / 2 - 8, width, height)
    draw_panel(overlay, box)
    overlay.add_text(title, box.centre[0], box.y + 42, CARD_TITLE, WHITE, room=width - 60)
    draw_rule(overlay, box.centre[0], box.y + 78, 260, *BRAND)
    return box


def draw_help_bar(overlay: Overlay, items: Sequence[str]) -> Box:
    """Short hints in a panel at the foot of the window, on as few lines as they need."""
    lines = [items[0]]
    for item in items[1:]:
        if overlay.text_width(longer := f"{lines[-1]}   ·   {item}", SMALL) < overlay.width - 4 * MARGIN:
            lines[-1] = longer
        else:
            lines.append(item)
    width, height = max(overlay.text_width(line, SMALL) for line in lines) + 32, 14 + 20 * len(lines)
    box = Box((overlay.width - width) / 2, overlay.height - FOOT - height, width, height)
    draw_panel(overlay, box)
    for number, line in enumerate(lines):
        overlay.add_text(line, box.centre[0], box.y + 17 + 20 * number, SMALL, TEXT)
    return box


def draw_gauge(
    overlay: Overlay, track: Box, share: float, colour: Rgba, colour_end: Rgba | None = None
) -> None:
    """A bar in a dark well, filled from the left."""
    overlay.add_shape(track, WELL, radius=track.height / 2, border=faint(WHITE, 0.14))
    filled = track.inset(2)
    if (width := filled.width * min(1.0, share)) >= 1:
        overlay.add_shape(filled._replace(width=width), colour, colour_end, radius=filled.height / 2)


def draw_thin_gauge(overlay: Overlay, track: Box, share: float, colour: Rgba) -> None:
    """For a bar too low for `draw_gauge`'s border."""
    overlay.add_shape(track.inset(-1), WELL, radius=3)
    if share > 0:
        overlay.add_shape(track._replace(width=track.width * share), colour, radius=2)


def draw_rule(overlay: Overlay, x: float, y: float, width: float, left: Rgba, right: Rgba) -> None:
    """A thin glowing line, centred on a point."""
    line = Box.around(x, y, width, 3)
    overlay.add_shape(line.inset(-2), faint(left, 0.4), faint(right, 0.4), radius=4, softness=7)
    overlay.add_shape(line, left, right, radius=1.5)


def draw_button(overlay: Overlay, box: Box, colour: Rgba, *, lit: bool) -> None:
    """Its plate, with no label."""
    if lit:
        overlay.add_shape(box, faint(colour, 0.3), faint(colour, 0.14), radius=9, border=colour)
    else:
        overlay.add_shape(box, faint(WHITE, 0.05), radius=9, border=EDGE)


def key_width(overlay: Overlay, legend: str) -> float:
    return max(KEY_SIZE, overlay.text_width(legend, KEY) + 12)


def draw_key(overlay: Overlay, x: float, y: float, legend: str, colour: Rgba) -> None:
    """A key cap, centred on a point."""
    width = key_width(overlay, legend)
    overlay.add_shape(
        Box.around(x, y, width, KEY_SIZE), faint(colour, 0.14), radius=6, border=faint(colour, 0.75)
    )
    overlay.add_text(legend, x, y, KEY, WHITE)


def draw_veil(overlay: Overlay, colour: Rgba) -> None:
    overlay.add_shape(Box(0, 0, overlay.width, overlay.height).inset(-2), colour)

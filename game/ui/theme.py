"""The overlay's colours, type and spacing, and the pieces that every card is built from."""

from game.content.body import fighter_body
from game.render.colour import Rgba, rgba
from game.render.overlay import Box, Font, Overlay

WHITE = rgba("#ffffff")
TEXT = rgba("#dbe4f5")
MUTED = rgba("#93a3c4")
GOLD = rgba("#fde047")
ALARM = rgba("#fb7185")
GLASS = rgba("#070b18")
EDGE = rgba("#9db8ff", 0.2)
WELL = rgba("#02040c", 0.7)

DISPLAY = Font("BlackIt", 66)
HEADING = Font("BlackIt", 50)
STRONG = Font("Bold", 21)
BODY = Font("Semibold", 19)
SMALL = Font("Semibold", 15.5)
KEY = Font("Bold", 16)

MARGIN = 20  # from the window's edge
GAP = 12  # between panels
RADIUS = 14
KEY_SIZE = 28


def faint(colour: Rgba, opacity: float) -> Rgba:
    return (*colour[:3], colour[3] * opacity)


def body_colour(side: int) -> Rgba:
    return rgba(fighter_body().palettes[side].body)


def accent_colour(side: int) -> Rgba:
    return rgba(fighter_body().palettes[side].accent)


def draw_panel(overlay: Overlay, box: Box, border: Rgba = EDGE) -> None:
    overlay.add_panel(box, GLASS, border, RADIUS)


def draw_rule(overlay: Overlay, x: float, y: float, width: float, left: Rgba, right: Rgba) -> None:
    """A thin glowing line, centred on a point."""
    line = Box.around(x, y, width, 3)
    overlay.add_shape(line.inset(-2), faint(left, 0.4), faint(right, 0.4), radius=4, softness=7)
    overlay.add_shape(line, left, right, radius=1.5)


def draw_key(overlay: Overlay, x: float, y: float, legend: str, colour: Rgba) -> None:
    """A key cap, centred on a point."""
    width = max(KEY_SIZE, overlay.text_width(legend, KEY) + 12)
    overlay.add_shape(
        Box.around(x, y, width, KEY_SIZE), faint(colour, 0.14), radius=6, border=faint(colour, 0.75)
    )
    overlay.add_text(legend, x, y, KEY, WHITE)

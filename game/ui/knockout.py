"""The big "K.O." over a knockout."""

from game.render.colour import rgba
from game.render.overlay import Box, Font, Overlay
from game.ui import theme
from game.views.appearance import Appearance
from game.views.easing import ease_out, ramp

LANDS, FADES = (4, 16), (108, 124)  # ticks after the knockout
LETTERS = Font("BlackIt", 150)
EMBER = rgba("#fb6a3c")
BAND, HUD_HEIGHT = (470, 132), 148
HEIGHT = 0.3  # of the window, from its top


def draw_knockout(overlay: Overlay, text: str, age: float, appearance: Appearance, hud_scale: float) -> None:
    """It slams in on a slanted band. With less shake it only fades in."""
    landed = ease_out(ramp(age, *LANDS))
    x, y = overlay.width / 2, max(overlay.height * HEIGHT, HUD_HEIGHT * hud_scale + BAND[1] / 2)
    zoom = 1 + 0.9 * (1 - landed) * appearance.shake
    overlay.opacity = landed * (1 - ramp(age, *FADES))
    band = Box.around(x, y, *BAND)
    overlay.add_shape(band, theme.faint(theme.GLASS, 0.72), slant=0.2, radius=4)
    for edge, shift in ((band.y, 13), (band.bottom, -13)):
        theme.draw_rule(overlay, x + shift, edge, band.width, theme.GOLD, EMBER)
    overlay.add_text(text, x + 5, y + 6, LETTERS, theme.WELL, zoom=zoom, floating=True)
    overlay.add_text(text, x, y, LETTERS, theme.GOLD, EMBER, zoom=zoom, floating=True)
    overlay.opacity = 1.0

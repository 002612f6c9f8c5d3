"""The words and numbers that float over a fight."""

from collections.abc import Sequence

from game.content.texts import Texts
from game.render.camera import Camera
from game.render.colour import rgba
from game.render.overlay import Font, Overlay
from game.roster import roster
from game.views.abilities import Floater
from game.views.easing import ease_out, ramp

FLOATER = Font("BlackIt", 25)
OUTLINE = rgba("#0b0714", 0.85)
CLEAR_OF_THE_HUD = 130


def draw_floaters(overlay: Overlay, camera: Camera, floaters: Sequence[Floater], texts: Texts) -> None:
    for floater in floaters:
        x, y = camera.project(floater.at) * (overlay.width, overlay.height)
        y -= 46 * ease_out(max(0.0, floater.life))
        if CLEAR_OF_THE_HUD < y < overlay.height - CLEAR_OF_THE_HUD / 1.5:
            if floater.ability_of:
                text = roster()[floater.ability_of].sheet.words(texts.language).ability
            else:
                text = texts(floater.text_key, number=floater.number) if floater.text_key else floater.text
            overlay.opacity = 1 - ramp(floater.life, 0.6, 1)
            for across, down in ((1.5, 2), (-1.5, -1)):  # dark on both sides, to be read against the ropes
                overlay.add_text(text, x + across, y + down, FLOATER, OUTLINE, floating=True)
            overlay.add_text(text, x, y, FLOATER, rgba(floater.colour), floating=True)
    overlay.opacity = 1.0

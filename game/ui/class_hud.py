"""The overlay for classes: level, XP and the ability's gauge, and the words that float over a fight."""

from collections.abc import Sequence

from game.abilities.upkeep import xp_needed
from game.components.gladiator import Gauge, Gladiator
from game.content.gladiators import Levels
from game.content.texts import Texts
from game.modes.duel import Duel
from game.render.camera import Camera
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, Box, Font, Overlay
from game.roster import roster
from game.ui import theme
from game.ui.hud import PADDING, meter_boxes
from game.views.abilities import Floater
from game.views.easing import ease_out, ramp

FLOATER = Font("BlackIt", 25)
OUTLINE = rgba("#0b0714", 0.85)
CLEAR_OF_THE_HUD = 130


def xp_share(gladiator: Gladiator, levels: Levels) -> float:
    return (
        1.0
        if gladiator.level >= levels.highest
        else min(1.0, gladiator.xp / xp_needed(levels, gladiator.level))
    )


def draw_gauge(overlay: Overlay, track: Box, share: float, colour: Rgba) -> None:
    overlay.add_shape(track.inset(-1), theme.WELL, radius=3)
    if share > 0:
        overlay.add_shape(track._replace(width=track.width * share), colour, radius=2)


def draw_class_hud(overlay: Overlay, duel: Duel, texts: Texts) -> None:
    if not duel.kit:
        return
    for entity, panel in zip(duel.fighters, meter_boxes(overlay, duel), strict=True):
        gladiator, gauge = duel.world.get(entity, Gladiator), duel.world.get(entity, Gauge)
        sheet = roster()[gladiator.kind].sheet
        half, top = (panel.width - 3 * PADDING) / 2, panel.bottom - 14
        glowing = rgba(sheet.look.accent, 1.0 if gauge.active else 0.6)
        halves = (
            (
                texts("floater.level", number=gladiator.level),
                xp_share(gladiator, duel.kit.shared.levels),
                theme.GOLD,
            ),
            (sheet.words(texts.language).ability, gauge.share, glowing),
        )
        for number, (label, share, colour) in enumerate(halves):
            x = panel.x + PADDING + (half + PADDING) * number
            overlay.add_text(label, x, top - 11, theme.SMALL, theme.TEXT, align=LEFT, room=half)
            draw_gauge(overlay, Box(x, top, half, 5), share, colour)


def draw_floaters(overlay: Overlay, camera: Camera, floaters: Sequence[Floater], texts: Texts) -> None:
    for floater in floaters:
        x, y = camera.project(floater.at) * (overlay.width, overlay.height)
        y -= 46 * ease_out(max(0.0, floater.life))
        if CLEAR_OF_THE_HUD < y < overlay.height - CLEAR_OF_THE_HUD / 1.5:
            if floater.ability_of:
                text = roster()[floater.ability_of].sheet.words(texts.language).ability
            else:
                text = texts(floater.text_key, number=floater.number)
            overlay.opacity = 1 - ramp(floater.life, 0.6, 1)
            overlay.add_text(text, x + 1.5, y + 2, FLOATER, OUTLINE, floating=True)
            overlay.add_text(text, x, y, FLOATER, rgba(floater.colour), floating=True)
    overlay.opacity = 1.0

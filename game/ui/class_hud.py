"""The overlay for classes: level, XP and the ability's gauge."""

from game.abilities.upkeep import xp_needed
from game.components.gladiator import Gauge, Gladiator
from game.content.gladiators import Levels
from game.content.texts import Texts
from game.modes.duel import Duel
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Overlay
from game.roster import roster
from game.ui import theme
from game.ui.hud import PADDING, meter_boxes


def xp_share(gladiator: Gladiator, levels: Levels) -> float:
    return (
        1.0
        if gladiator.level >= levels.highest
        else min(1.0, gladiator.xp / xp_needed(levels, gladiator.level))
    )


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
            theme.draw_thin_gauge(overlay, Box(x, top, half, 5), share, colour)

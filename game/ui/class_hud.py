"""The rows that classes add to the HUD. `draw_hud` draws them too, so the game itself needs none of this."""

from game.abilities.upkeep import xp_share as xp_share
from game.content.texts import Texts
from game.modes.duel import Duel
from game.render.overlay import Overlay
from game.ui.hud import meter_boxes
from game.ui.hud_slots import HudSlots


def draw_class_hud(overlay: Overlay, duel: Duel, texts: Texts) -> None:
    for side, panel in enumerate(meter_boxes(overlay, duel)):
        HudSlots(duel).draw_in_panel(overlay, side, panel)

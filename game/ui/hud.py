"""Draws the fight's HUD from what HUDSystem worked out."""

from game.components import ComboCounter, Hud, Match, Meter
from game.content.effects import effects
from game.content.figures import TICK_RATE, ticks
from game.content.texts import Texts
from game.modes.duel import Duel
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.ui import theme
from game.views.easing import ease_out, ramp

PANEL_HEIGHT, WIDEST_PANEL, CLOCK_WIDTH = 76, 470, 112
PADDING, SLANT = 18, 0.35
NAME, HP, CLOCK = Font("Bold", 26), Font("Bold", 26), Font("Bold", 58)
COMBO, COOLDOWN = Font("BlackIt", 34), Font("Bold", 19)
HURRY_SECONDS = 10
POP_TICKS = 14


def draw_hud(overlay: Overlay, duel: Duel, texts: Texts) -> None:
    width = min(WIDEST_PANEL, (overlay.width - CLOCK_WIDTH) / 2 - theme.MARGIN - theme.GAP)
    for side, x in enumerate((theme.MARGIN, overlay.width - theme.MARGIN - width)):
        box = Box(x, theme.MARGIN, width, PANEL_HEIGHT)
        meter = duel.world.get(duel.fighters[side], Meter)
        _draw_meter(overlay, box, side, meter, texts)
        _draw_status(overlay, box, side, meter, duel)
    _draw_clock(overlay, duel)


def _draw_meter(overlay: Overlay, box: Box, side: int, meter: Meter, texts: Texts) -> None:
    body, accent = theme.body_colour(side), theme.accent_colour(side)
    theme.draw_panel(overlay, box, theme.faint(accent, 0.32))
    inner = box.inset(PADDING)
    ends = [(inner.x, LEFT), (inner.right, RIGHT)]
    (name_x, name_align), (hp_x, hp_align) = ends[side], ends[1 - side]
    overlay.add_text(
        texts("player.short", number=side + 1), name_x, box.y + 22, NAME, theme.WHITE, align=name_align
    )
    overlay.add_text(meter.hp, hp_x, box.y + 22, HP, theme.WHITE, align=hp_align)

    track = Box(inner.x + 2, box.y + 39, inner.width - 4, 17)
    _draw_bar(overlay, track, side, 1.0, theme.WELL, theme.WELL)
    _draw_bar(overlay, track, side, meter.trail, theme.faint(theme.WHITE, 0.8), theme.faint(theme.WHITE, 0.8))
    _draw_bar(overlay, track, side, meter.bar, theme.faint(body, 0.3), theme.faint(body, 0.3), softness=8)
    _draw_bar(overlay, track, side, meter.bar, body, accent)
    gloss = theme.faint(theme.WHITE, 0.16)
    _draw_bar(overlay, track._replace(x=track.x + (2, -2)[side], height=5), side, meter.bar, gloss, gloss)

    skill = rgba(effects().moves["skill"].colour, 1.0 if meter.skill_charge >= 1 else 0.55)
    charge = Box(track.x + (-5, track.width * 0.6 + 5)[side], track.bottom + 5, track.width * 0.4, 4)
    _draw_bar(overlay, charge, side, 1.0, theme.WELL, theme.WELL)
    _draw_bar(overlay, charge, side, meter.skill_charge, skill, skill)


def _draw_bar(
    overlay: Overlay, track: Box, side: int, share: float, outer: Rgba, inner: Rgba, softness: float = 0.0
) -> None:
    """Fills from its player's edge of the window."""
    width = track.width * share
    if width >= 0.5:
        box = track._replace(x=(track.x, track.right - width)[side], width=width)
        left, right = (outer, inner) if side == 0 else (inner, outer)
        overlay.add_shape(box, left, right, radius=2, slant=(SLANT, -SLANT)[side], softness=softness)


def _draw_status(overlay: Overlay, above: Box, side: int, meter: Meter, duel: Duel) -> None:
    if not meter.status:
        return
    combo = duel.world.get(duel.fighters[side], ComboCounter)
    if combo.count >= 2 and combo.last_move:
        font, colour, size = COMBO, rgba(effects().moves[combo.last_move].colour), (136, 50)
        zoom = 1.3 - 0.3 * ease_out(ramp(ticks(duel.figures.combo.window) - combo.window_left, 0, POP_TICKS))
    else:
        font, colour, size, zoom = COOLDOWN, rgba(effects().moves["skill"].colour), (100, 36), 1.0
    box = Box((above.x, above.right - size[0])[side], above.bottom + theme.GAP * 0.7, *size)
    theme.draw_panel(overlay, box, theme.faint(colour, 0.55))
    overlay.add_text(meter.status, *box.centre, font, theme.WHITE, zoom=zoom)


def _draw_clock(overlay: Overlay, duel: Duel) -> None:
    match = duel.world.single(Match)
    box = Box((overlay.width - CLOCK_WIDTH) / 2, theme.MARGIN, CLOCK_WIDTH, PANEL_HEIGHT)
    hurry = match.ticks_left <= HURRY_SECONDS * TICK_RATE
    beat = (
        ease_out(ramp(-match.ticks_left % TICK_RATE, 0, 2 * POP_TICKS)) if hurry and not match.result else 1
    )
    theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.7) if hurry else theme.EDGE)
    ink = theme.GOLD if hurry else theme.WHITE
    overlay.add_text(duel.world.single(Hud).clock, *box.centre, CLOCK, ink, zoom=1.2 - 0.2 * beat)

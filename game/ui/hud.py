"""Draws the fight's HUD from what HUDSystem worked out."""

from collections.abc import Sequence

from game.components import ComboCounter, Hud, Match, Meter
from game.content.body import Palette
from game.content.figures import TICK_RATE, ticks
from game.modes.duel import Duel
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.systems.moves import look_of
from game.ui import theme
from game.ui.cached import draw_cached
from game.ui.hud_slots import BANNER as BANNER
from game.ui.hud_slots import POP_TICKS, ROW, HudSlots
from game.views.appearance import MARKERS, Appearance
from game.views.easing import ease_out, ramp
from game.views.sounds import LAST_SECONDS

PANEL_HEIGHT, WIDEST_PANEL, CLOCK_WIDTH = 76, 470, 112
CLASS_ROW = ROW
PADDING, SLANT = 18, 0.35
NAME, HP, CLOCK = Font("Bold", 26), Font("Bold", 26), Font("Bold", 58)
TRAIL = theme.faint(theme.WHITE, 0.8)
COMBO, COOLDOWN = Font("BlackIt", 34), Font("Bold", 19)


def draw_hud(
    overlay: Overlay,
    duel: Duel,
    names: Sequence[str],
    appearance: Appearance,
    clock: str | None = None,
    *,
    banners: bool = True,
) -> None:
    """`clock` is shown in place of the time."""
    slots = HudSlots(duel)
    if not banners:
        slots.banners.clear()
    for side, box in enumerate(meter_boxes(overlay, duel, slots)):
        meter = duel.world.get(duel.fighters[side], Meter)
        name = (f"{MARKERS[0]} {names[0]}", f"{names[1]} {MARKERS[1]}")[side]
        bar, trail = round(meter.bar, 4), round(meter.trail, 4)  # so that they come to rest
        draw_cached(overlay, _draw_name_plate, box, side, name, meter.hp, appearance.palettes[side].accent)
        draw_cached(overlay, _draw_health, box, side, bar, trail, appearance.palettes[side])
        skill = look_of(duel.world, duel.fighters[side], "skill").colour
        draw_cached(overlay, _draw_skill_charge, box, side, meter.skill_charge, skill)
        slots.draw_in_panel(overlay, side, box)
        _draw_status(overlay, box, side, meter, duel)
    slots.draw_under(overlay, _draw_clock(overlay, duel, clock))


def meter_boxes(overlay: Overlay, duel: Duel, slots: HudSlots | None = None) -> list[Box]:
    """Both players' panels. Each grows to hold its fighter's slots."""
    slots = slots or HudSlots(duel)
    width = min(WIDEST_PANEL, (overlay.width - CLOCK_WIDTH) / 2 - theme.MARGIN - theme.GAP)
    lefts = theme.MARGIN, overlay.width - theme.MARGIN - width
    return [Box(x, theme.MARGIN, width, PANEL_HEIGHT + slots.height(side)) for side, x in enumerate(lefts)]


def _draw_name_plate(overlay: Overlay, box: Box, side: int, name: str, hp: str, colour: str) -> None:
    theme.draw_panel(overlay, box, rgba(colour, 0.32))
    inner = box.inset(PADDING)
    ends = [(inner.x, LEFT), (inner.right, RIGHT)]
    (name_x, name_align), (hp_x, hp_align) = ends[side], ends[1 - side]
    overlay.add_text(name, name_x, box.y + 22, NAME, theme.WHITE, align=name_align, room=inner.width - 58)
    overlay.add_text(hp, hp_x, box.y + 22, HP, theme.WHITE, align=hp_align)


def _draw_health(overlay: Overlay, box: Box, side: int, bar: float, trail: float, palette: Palette) -> None:
    track, body, accent = _track_in(box), rgba(palette.body), rgba(palette.accent)
    _draw_bar(overlay, track, side, 1.0, theme.WELL, theme.WELL)
    if trail > bar:
        _draw_bar(overlay, track, side, trail, TRAIL, TRAIL)
    _draw_bar(overlay, track, side, bar, theme.faint(body, 0.3), theme.faint(body, 0.3), softness=8)
    _draw_bar(overlay, track, side, bar, body, accent)
    gloss = theme.faint(theme.WHITE, 0.16)
    _draw_bar(overlay, Box(track.x + (2, -2)[side], track.y, track.width, 5), side, bar, gloss, gloss)


def _draw_skill_charge(overlay: Overlay, box: Box, side: int, share: float, colour: str) -> None:
    track, skill = _track_in(box), rgba(colour, 1.0 if share >= 1 else 0.55)
    charge = Box(track.x + (-5, track.width * 0.6 + 5)[side], track.bottom + 5, track.width * 0.4, 4)
    _draw_bar(overlay, charge, side, 1.0, theme.WELL, theme.WELL)
    _draw_bar(overlay, charge, side, share, skill, skill)


def _track_in(panel: Box) -> Box:
    return Box(panel.x + PADDING + 2, panel.y + 39, panel.width - 2 * PADDING - 4, 17)


def _draw_bar(
    overlay: Overlay, track: Box, side: int, share: float, outer: Rgba, inner: Rgba, softness: float = 0.0
) -> None:
    """Fills from its player's edge of the window."""
    width = track.width * min(1.0, share)
    if width >= 0.5:
        box = Box(track.right - width if side else track.x, track.y, width, track.height)
        left, right = (outer, inner) if side == 0 else (inner, outer)
        overlay.add_shape(box, left, right, radius=2, slant=(SLANT, -SLANT)[side], softness=softness)


def _draw_status(overlay: Overlay, above: Box, side: int, meter: Meter, duel: Duel) -> None:
    if not meter.status:
        return
    fighter = duel.fighters[side]
    combo = duel.world.get(fighter, ComboCounter)
    if combo.count >= 2 and combo.last_move:
        font, colour, size = COMBO, rgba(look_of(duel.world, fighter, combo.last_move).colour), (136, 50)
        zoom = 1.3 - 0.3 * ease_out(ramp(ticks(duel.figures.combo.window) - combo.window_left, 0, POP_TICKS))
    else:
        font, colour, size, zoom = (
            COOLDOWN,
            rgba(look_of(duel.world, fighter, "skill").colour),
            (100, 36),
            1.0,
        )
    box = Box((above.x, above.right - size[0])[side], above.bottom + theme.GAP * 0.7, *size)
    theme.draw_panel(overlay, box, theme.faint(colour, 0.55))
    overlay.add_text(meter.status, *box.centre, font, theme.WHITE, zoom=zoom)


def _draw_clock(overlay: Overlay, duel: Duel, clock: str | None) -> Box:
    match = duel.world.single(Match)
    box = Box((overlay.width - CLOCK_WIDTH) / 2, theme.MARGIN, CLOCK_WIDTH, PANEL_HEIGHT)
    hurry = match.ticks_left <= LAST_SECONDS * TICK_RATE
    beat = (
        ease_out(ramp(-match.ticks_left % TICK_RATE, 0, 2 * POP_TICKS)) if hurry and not match.stopped else 1
    )
    theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.7) if hurry else theme.EDGE)
    ink = theme.GOLD if hurry else theme.WHITE
    overlay.add_text(clock or duel.world.single(Hud).clock, *box.centre, CLOCK, ink, zoom=1.2 - 0.2 * beat)
    return box

"""Draws the fight's HUD from what HUDSystem worked out."""

from collections.abc import Sequence

from game.components import ComboCounter, Hud, Match, Meter
from game.components.versus import Scoreboard
from game.content.body import Palette
from game.content.effects import effects
from game.content.figures import TICK_RATE, ticks
from game.modes.duel import Duel
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.ui import theme
from game.views.appearance import MARKERS, Appearance
from game.views.easing import ease_out, ramp
from game.views.sounds import LAST_SECONDS

PANEL_HEIGHT, WIDEST_PANEL, CLOCK_WIDTH = 76, 470, 112
CLASS_ROW = 28
PADDING, SLANT = 18, 0.35
NAME, HP, CLOCK = Font("Bold", 26), Font("Bold", 26), Font("Bold", 58)
COMBO, COOLDOWN = Font("BlackIt", 34), Font("Bold", 19)
BANNER = Font("BlackIt", 60)
POP_TICKS = 14


def draw_hud(
    overlay: Overlay, duel: Duel, names: Sequence[str], appearance: Appearance, clock: str | None = None
) -> None:
    """`clock` is shown in place of the time."""
    for side, box in enumerate(meter_boxes(overlay, duel)):
        meter = duel.world.get(duel.fighters[side], Meter)
        name = (f"{MARKERS[0]} {names[0]}", f"{names[1]} {MARKERS[1]}")[side]
        _draw_meter(overlay, box, side, meter, name, appearance.palettes[side])
        _draw_status(overlay, box, side, meter, duel)
    _draw_clock(overlay, duel, clock)
    for _, board in duel.world.query(Scoreboard):
        _draw_scoreboard(overlay, board)


def meter_boxes(overlay: Overlay, duel: Duel) -> list[Box]:
    """Both players' panels. With classes they have a row more."""
    width = min(WIDEST_PANEL, (overlay.width - CLOCK_WIDTH) / 2 - theme.MARGIN - theme.GAP)
    height = PANEL_HEIGHT + CLASS_ROW * bool(duel.classes)
    return [Box(x, theme.MARGIN, width, height) for x in (theme.MARGIN, overlay.width - theme.MARGIN - width)]


def _draw_meter(overlay: Overlay, box: Box, side: int, meter: Meter, name: str, palette: Palette) -> None:
    body, accent = rgba(palette.body), rgba(palette.accent)
    theme.draw_panel(overlay, box, theme.faint(accent, 0.32))
    inner = box.inset(PADDING)
    ends = [(inner.x, LEFT), (inner.right, RIGHT)]
    (name_x, name_align), (hp_x, hp_align) = ends[side], ends[1 - side]
    overlay.add_text(name, name_x, box.y + 22, NAME, theme.WHITE, align=name_align, room=inner.width - 58)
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


def _draw_clock(overlay: Overlay, duel: Duel, clock: str | None) -> None:
    match = duel.world.single(Match)
    box = Box((overlay.width - CLOCK_WIDTH) / 2, theme.MARGIN, CLOCK_WIDTH, PANEL_HEIGHT)
    hurry = match.ticks_left <= LAST_SECONDS * TICK_RATE
    beat = (
        ease_out(ramp(-match.ticks_left % TICK_RATE, 0, 2 * POP_TICKS)) if hurry and not match.stopped else 1
    )
    theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.7) if hurry else theme.EDGE)
    ink = theme.GOLD if hurry else theme.WHITE
    overlay.add_text(clock or duel.world.single(Hud).clock, *box.centre, CLOCK, ink, zoom=1.2 - 0.2 * beat)


def _draw_scoreboard(overlay: Overlay, board: Scoreboard) -> None:
    x = overlay.width / 2
    score = Box(x - CLOCK_WIDTH / 2, theme.MARGIN + PANEL_HEIGHT + theme.GAP * 0.7, CLOCK_WIDTH, 36)
    theme.draw_panel(overlay, score)
    overlay.add_text(board.score, *score.centre, NAME, theme.WHITE)
    if board.banner:
        width, headed = max(190, overlay.text_width(board.banner, BANNER) * 1.2 + 40), bool(board.heading)
        box = Box.around(x, score.bottom + 66, width, 88 + 26 * headed)
        zoom = 1.2 - 0.2 * ease_out(ramp(board.banner_age, 0, POP_TICKS))
        theme.draw_panel(overlay, box)
        overlay.add_text(board.heading, x, box.y + 22, theme.STRONG, theme.GOLD)
        overlay.add_text(board.banner, x, box.bottom - 47, BANNER, theme.WHITE, zoom=zoom)

"""The tiles, buttons and bars that the campaign's screens are built from."""

from collections.abc import Sequence

from game.abilities.upkeep import xp_needed
from game.content.campaign import campaign
from game.content.gladiators import shared_figures
from game.content.texts import Texts
from game.modes.campaign.bonuses import row_of, row_standings
from game.modes.campaign.matchups import matchups
from game.modes.campaign.team import Member, Team
from game.render.colour import Rgba, rgba
from game.render.overlay import CENTRE, LEFT, RIGHT, Box, Font, Overlay
from game.roster import class_name, roster
from game.ui import theme
from game.ui.paragraphs import draw_centred
from game.views.camp import BONUS_COLOURS
from game.views.portraits import ClassPortrait

HEADER, PADDING, TILE_GAP = 30, 7, 5
SMALLEST_TYPE = 12.5
NAME = Font("Bold", 15)
XP_COLOUR = rgba("#a5b4fc")


def add_fitted(
    overlay: Overlay, text: str, x: float, y: float, font: Font, ink: Rgba, room: float, align: float = CENTRE
) -> None:
    """A name, cut short if even small type would not fit it."""
    while len(text) > 2 and overlay.text_width(text, font) * SMALLEST_TYPE / font.size > room:
        text = text.removesuffix("…")[:-1] + "…"
    overlay.add_text(text, x, y, font, ink, align=align, room=room)


def columns(box: Box, count: int) -> list[Box]:
    pitch = (box.width + TILE_GAP) / count
    return [box._replace(x=box.x + number * pitch, width=pitch - TILE_GAP) for number in range(count)]


def draw_section(overlay: Overlay, box: Box, title: str, colour: Rgba, border: Rgba = theme.EDGE) -> Box:
    """A panel with a heading. Returns the room under it."""
    theme.draw_panel(overlay, box, border)
    overlay.add_text(title, box.x + 14, box.y + 16, theme.KEY, colour, align=LEFT)
    return Box(box.x + PADDING, box.y + HEADER, box.width - 2 * PADDING, box.height - HEADER - PADDING)


def draw_portrait(overlay: Overlay, box: Box, kind: str, border: Rgba = theme.EDGE) -> None:
    if kind in roster().classes:
        overlay.add_picture(ClassPortrait.of(kind), box, radius=6, border=border)
    else:
        overlay.add_shape(box, theme.WELL, radius=6, border=border)
        overlay.add_text("?", *box.centre, theme.KEY, theme.MUTED)


def draw_tile(
    overlay: Overlay, box: Box, member: Member, texts: Texts, *, lit: bool, dim: bool = False
) -> None:
    """A portrait with its level, the bonus of its row, its name and its class."""
    overlay.add_picture(
        ClassPortrait.of(member.kind),
        box,
        radius=9,
        border=theme.GOLD if lit else theme.EDGE,
        border_width=3 if lit else 1,
        brightness=0.5 if dim else 1.15 if lit else 1.0,
        caption=40,
    )
    x, room = box.centre[0], box.width - 4
    add_fitted(overlay, member.name, x, box.bottom - 28, NAME, theme.WHITE, room)
    add_fitted(overlay, class_name(member.kind, texts), x, box.bottom - 12, theme.TINY, theme.TEXT, room)
    draw_level(overlay, box.x + 15, box.y + 15, member.level, theme.WHITE)
    bonus = campaign().rows[row_of(member.kind)].bonus
    overlay.add_shape(Box.around(box.right - 15, box.y + 15, 22, 22), theme.WELL, radius=11)
    overlay.add_icon(f"bonus_{bonus}", box.right - 15, box.y + 15, 14, rgba(BONUS_COLOURS[bonus]))


def draw_level(
    overlay: Overlay, x: float, y: float, level: int, colour: Rgba, *, floating: bool = False
) -> None:
    overlay.add_shape(Box.around(x, y, 22, 22), theme.GLASS, radius=11, border=colour)
    overlay.add_text(str(level), x, y, theme.TINY_KEY, theme.WHITE, floating=floating)


def draw_empty_tile(overlay: Overlay, box: Box, *, lit: bool = False) -> None:
    border = theme.GOLD if lit else theme.faint(theme.EDGE, 0.5)
    overlay.add_shape(box, theme.faint(theme.WELL, 0.45), radius=9, border=border)


def draw_edges(overlay: Overlay, tile: Box, member: Member, rivals: Team) -> None:
    """How many of the rivals its class beats, and how many beat it."""
    edges = [matchups().edge(member.kind, rival.kind) for rival in rivals]
    for edge, x in ((1, tile.x + 4), (-1, tile.right - 32)):
        if count := edges.count(edge):
            chip = Box(x, tile.y + 30, 28, 18)
            overlay.add_shape(chip, theme.faint(theme.GLASS, 0.85), radius=6)
            draw_edge(overlay, chip.x + 9, chip.centre[1], edge, 11)
            overlay.add_text(str(count), chip.right - 8, chip.centre[1], theme.TINY_KEY, theme.WHITE)


def draw_edge(overlay: Overlay, x: float, y: float, edge: int, size: float) -> None:
    if edge:
        overlay.add_icon(
            "arrow", x, y, size, theme.GOOD if edge > 0 else theme.ALARM, turn=0 if edge > 0 else 180
        )


def xp_share(member: Member) -> float:
    return min(1.0, member.xp / xp_needed(shared_figures().levels, member.level))


def draw_bars(overlay: Overlay, box: Box, member: Member) -> None:
    """Its HP, and under that its XP."""
    colour = theme.ALARM if member.wound else theme.GOOD
    theme.draw_thin_gauge(overlay, Box(box.x + 2, box.y, box.width - 4, 5), 1 - member.wound, colour)
    theme.draw_thin_gauge(overlay, Box(box.x + 2, box.y + 8, box.width - 4, 3), xp_share(member), XP_COLOUR)


def draw_rows(overlay: Overlay, right: float, y: float, team: Team, texts: Texts) -> None:
    """For each row of the roster: a pip for each of its classes in the team, and the bonus that they have."""
    standings = row_standings(team)
    for number, (row, standing) in enumerate(zip(campaign().rows, standings, strict=True)):
        chip = Box(right - 92 * (len(standings) - number), y - 10, 88, 20)
        colour = rgba(BONUS_COLOURS[standing.bonus])
        overlay.add_shape(chip, theme.faint(colour, 0.22 if standing.amount else 0.06), radius=10)
        overlay.add_icon(f"bonus_{standing.bonus}", chip.x + 11, y, 13, colour)
        for pip in range(len(row.steps) + 1):
            ink = colour if pip < standing.classes else theme.faint(theme.MUTED, 0.3)
            overlay.add_shape(Box(chip.x + 21 + 6 * pip, y - 5, 4, 10), ink, radius=2)
        if standing.amount:
            amount = texts.percent(100 * standing.amount, "+.0f")
            overlay.add_text(amount, chip.right - 6, y, theme.TINY_KEY, colour, align=RIGHT)


def draw_price(overlay: Overlay, right: float, y: float, price: int, *, can_pay: bool) -> None:
    overlay.add_icon("coin", right - 8, y, 16, theme.WHITE)
    overlay.add_text(
        str(price), right - 19, y, theme.KEY, theme.GOLD if can_pay else theme.ALARM, align=RIGHT
    )


def draw_purchase(
    overlay: Overlay, box: Box, icon: str, label: str, price: int | None, *, lit: bool, can_pay: bool
) -> None:
    """A button with a price, or greyed out with none. With little room, it drops its icon or its label."""
    theme.draw_button(overlay, box, theme.GOLD, lit=lit)
    ink, y = theme.faint(theme.MUTED, 0.6) if price is None else theme.WHITE, box.centre[1]
    room = box.width - (14 if price is None else 43)
    spare = room - overlay.text_width(label, theme.TINY_KEY)
    has_label, has_icon = spare > -4, not -4 < spare < 22
    if has_label:
        overlay.add_text(label, box.x + 7 + 19 * has_icon, y, theme.TINY_KEY, ink, align=LEFT, room=room)
    if has_icon:
        overlay.add_icon(icon, box.x + 14, y, 13, ink)
    if price is not None:
        draw_price(overlay, box.right - 5, y, price, can_pay=can_pay)


def draw_action(overlay: Overlay, box: Box, label: str, *, lit: bool, is_main: bool = False) -> None:
    """A button with a label on one line or two."""
    theme.draw_button(overlay, box, theme.GOLD if lit else theme.BRAND[0], lit=lit or is_main)
    font = theme.ROW if box.width > 130 else NAME
    lines = overlay.wrap(label, font, box.width - 8) if box.height > 50 else [label]
    draw_centred(overlay, lines, box.inset(4), font, theme.WHITE, 21)


def draw_status(overlay: Overlay, box: Box, title: str, pips: Sequence[Rgba], level_limit: str) -> None:
    """The bar at the top. Its right end is left for the caller."""
    theme.draw_panel(overlay, box)
    y, pitch = box.centre[1], 24 if box.width > 900 else 15
    overlay.add_text(title, box.x + 16, y, theme.CREDIT._replace(size=24), theme.WHITE, align=LEFT, room=190)
    for number, colour in enumerate(pips):
        overlay.add_shape(
            Box(box.x + 216 + pitch * number, y - 5, pitch - 4, 10), colour, slant=0.3, radius=2
        )
    overlay.add_text(level_limit, box.right - 186, y, theme.SMALL, theme.TEXT, align=RIGHT)

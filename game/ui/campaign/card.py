"""A gladiator's card: its class's, with whom that class beats and who beats it."""

from game.content.campaign import campaign
from game.content.gladiators import shared_figures
from game.content.texts import Texts
from game.modes.campaign.bonuses import row_of, starts_of
from game.modes.campaign.matchups import matchups
from game.modes.campaign.team import Member, Team
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, Box, Overlay
from game.roster import class_name
from game.ui import class_card, theme
from game.ui.campaign.camp import GAP
from game.ui.campaign.pieces import add_fitted, columns, draw_edge, draw_portrait
from game.views.camp import BONUS_COLOURS

NAMED = 4  # classes in each list
CLASS_CARD, LINE, LIST = 370, 25, 76  # heights


def draw_member_card(
    overlay: Overlay, box: Box, member: Member, rivals: Team, colour: Rgba, texts: Texts
) -> None:
    """Classes among the `rivals` come first in each list, and stand out."""
    title = texts("campaign.card", name=member.name, level=member.level)
    heading = class_card.Heading(title, theme.GOLD if member.is_champion else colour, member.is_champion)
    hp_factor = starts_of((member,), 0, {})[0].max_hp(1.0, shared_figures().levels)
    class_card.draw_class_card(
        overlay, box._replace(height=CLASS_CARD), member.kind, None, heading, texts, hp_factor
    )
    box = box._replace(y=box.y + CLASS_CARD + GAP, height=box.height - CLASS_CARD - GAP)
    theme.draw_panel(overlay, box)
    inner, table, present = box.inset(14)._replace(y=box.y + 8), matchups(), [rival.kind for rival in rivals]
    for edge, key, kinds in (
        (1, "campaign.beats", table.beaten_by(member.kind)),
        (-1, "campaign.loses_to", table.threats_to(member.kind)),
    ):
        draw_edge(overlay, inner.x + 6, inner.y + 9, edge, 12)
        ink = theme.GOOD if edge > 0 else theme.ALARM
        overlay.add_text(texts(key), inner.x + 18, inner.y + 9, theme.KEY, ink, align=LEFT)
        if not kinds:
            words = texts("campaign.nobody" if table.knows(member.kind) else "campaign.measuring")
            overlay.add_text(
                words, inner.x, inner.y + 33, theme.SMALL, theme.MUTED, align=LEFT, room=inner.width
            )
        for number, kind in enumerate(sorted(kinds, key=lambda kind: kind not in present)[:NAMED]):
            slot = columns(inner._replace(y=inner.y + 21 + LINE * (number // 2)), 2)[number % 2]
            draw_portrait(overlay, Box(slot.x, slot.y, 23, 23), kind, ink if kind in present else theme.EDGE)
            name, own = class_name(kind, texts), ink if kind in present else theme.TEXT
            add_fitted(overlay, name, slot.x + 29, slot.y + 12, theme.SMALL, own, slot.width - 29, LEFT)
        inner = inner._replace(y=inner.y + LIST)
    _draw_row_bonus(overlay, inner, member, texts)


def _draw_row_bonus(overlay: Overlay, box: Box, member: Member, texts: Texts) -> None:
    row = campaign().rows[row_of(member.kind)]
    colour, room = rgba(BONUS_COLOURS[row.bonus]), box.width - 20
    title = texts("campaign.row", bonus=texts(f"campaign.bonus_{row.bonus}"))
    counts = "/".join(str(count + 2) for count in range(len(row.steps)))
    steps = texts(
        "campaign.row_steps", counts=counts, steps="/".join(f"{100 * step:.0f}" for step in row.steps)
    )
    overlay.add_icon(f"bonus_{row.bonus}", box.x + 7, box.y + 9, 14, colour)
    overlay.add_text(title, box.x + 18, box.y + 9, theme.KEY, colour, align=LEFT, room=room)
    overlay.add_text(steps, box.x, box.y + 27, theme.TINY, theme.TEXT, align=LEFT, room=box.width)

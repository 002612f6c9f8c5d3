"""What a ceremony's panel shows: each member's gains from a bout, or the best runs."""

from collections.abc import Sequence

from game.content.campaign import campaign
from game.content.texts import Texts
from game.modes.campaign.run import Run
from game.modes.campaign.team import Team
from game.render.colour import rgba
from game.render.overlay import LEFT, Box, Overlay
from game.ui import theme
from game.ui.campaign import pieces

GAINS, BEST_LINE = 160, 38  # heights
LOST_HEART = rgba("#4a5068")


def draw_gains(
    before: Team, after: Team, limit: int, texts: Texts, overlay: Overlay, box: Box, filled: float
) -> None:
    """Each XP bar runs from where it stood, through any levels gained."""
    width = box.width * len(after) / campaign().team_size
    slots = pieces.columns(box._replace(x=box.centre[0] - width / 2, width=width), len(after))
    for old, new, slot in zip(before, after, slots, strict=True):
        tile, x = slot._replace(height=100), slot.centre[0]
        start, end = (member.level + pieces.xp_share(member) for member in (old, new))
        level, share = divmod(start + (end - start) * filled, 1)
        pieces.draw_tile(overlay, tile, new, texts, lit=level > old.level)
        track = Box(slot.x + 2, tile.bottom + 6, slot.width - 4, 6)
        theme.draw_thin_gauge(overlay, track, 1.0 if level >= limit else share, pieces.XP_COLOUR)
        if new.level > old.level:
            gain, ink = texts("campaign.level_up", old=old.level, new=new.level), theme.GOLD
        elif new.level >= limit:
            gain, ink = texts("campaign.at_limit"), theme.MUTED
        else:
            gain, ink = texts("campaign.xp", xp=round(new.xp - old.xp)), pieces.XP_COLOUR
        overlay.add_text(gain, x, tile.bottom + 27, theme.KEY, ink, room=slot.width)
        if new.wound:
            wound = texts("campaign.wound", wound=round(100 * new.wound))
            overlay.add_text(wound, x, tile.bottom + 46, theme.TINY_KEY, theme.ALARM, room=slot.width)


def draw_hearts(overlay: Overlay, left: float, y: float, lives: int) -> None:
    for number in range(campaign().lives):
        ink = theme.ALARM if number < lives else LOST_HEART
        overlay.add_icon("heart", left + 11 + 25 * number, y, 21, ink)


def draw_best(
    runs: Sequence[Run], latest: Run | None, texts: Texts, overlay: Overlay, box: Box, _: float
) -> None:
    """A line for each, with the one that has just ended lit."""
    for number, run in enumerate(runs):
        line = box._replace(y=box.y + BEST_LINE * number, height=BEST_LINE - 3)
        theme.draw_button(overlay, line, theme.GOLD, lit=run == latest)
        y, is_won = line.centre[1], run.phase == "won"
        overlay.add_text(str(number + 1), line.x + 20, y, theme.STRONG, theme.MUTED)
        words = texts("campaign.best_won") if is_won else texts("campaign.best_lost", count=run.bouts_won)
        overlay.add_text(
            words, line.x + 70, y, theme.ROW, theme.GOLD if is_won else theme.WHITE, align=LEFT, room=190
        )
        if is_won:
            overlay.add_icon("crown", line.x + 50, y, 22, theme.GOLD)
        faces = line.right - 34 * campaign().team_size
        draw_hearts(overlay, faces - 170, y, run.lives)
        pieces.draw_price(overlay, faces - 24, y, run.gold, can_pay=True)
        for place, member in enumerate(run.team[: campaign().team_size]):
            pieces.draw_portrait(
                overlay, Box(faces + 34 * place, line.y + 2, 31, line.height - 4), member.kind
            )

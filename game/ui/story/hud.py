"""What is shown while exploring: health, reputation and the aim."""

from game.content.story.book import MAP, book
from game.modes.adventure import Adventure
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.facts import max_hp, rank_of
from game.systems.story.guidance import Lead, lead_in
from game.systems.story.quests import tracked_quest
from game.ui import theme
from game.ui.cached import draw_cached
from game.ui.story.wording import Wording

STATUS = Box(theme.MARGIN, theme.MARGIN, 236, 68)
AIM_WIDTH = 400
HEALTH = rgba("#f43f5e"), rgba("#fb923c")


def draw_status(overlay: Overlay, story: Adventure, say: Wording) -> None:
    progress = story.progress
    rank = say.rank(rank_of(progress.reputation))
    draw_cached(overlay, _draw_status, progress.hp, max_hp(progress), rank, progress.reputation)


def _draw_status(overlay: Overlay, hp: float, most_hp: float, rank: str, reputation: int) -> None:
    box = STATUS
    theme.draw_panel(overlay, box)
    overlay.add_icon("heart", box.x + 24, box.y + 22, 20, HEALTH[0])
    theme.draw_gauge(overlay, Box(box.x + 42, box.y + 15, 138, 14), hp / most_hp, *HEALTH)
    overlay.add_text(f"{hp:.0f}", box.right - 14, box.y + 22, theme.ROW, theme.WHITE, align=RIGHT)
    overlay.add_icon("star", box.x + 24, box.y + 47, 20, theme.GOLD)
    overlay.add_text(rank, box.x + 44, box.y + 48, theme.SMALL, theme.TEXT, align=LEFT)
    overlay.add_text(str(reputation), box.right - 14, box.y + 48, theme.ROW, theme.GOLD, align=RIGHT)


def draw_aim(overlay: Overlay, story: Adventure, say: Wording) -> float:
    """Returns the bottom of its panel."""
    lead = lead_in(story.world)
    texts = _title_of(lead, story, say), _aim_of(lead, story.place_name, say), _foot_of(lead, story, say)
    return draw_cached(overlay, _draw_aim, *texts, theme.BRAND[0] if lead.quest else theme.GOLD)


def _draw_aim(overlay: Overlay, title: str, aim: str, foot: str, ink: Rgba) -> float:
    lines = overlay.wrap(aim, theme.BODY, AIM_WIDTH - 32)
    widths = [overlay.text_width(line, theme.BODY) for line in lines]
    width = max(overlay.text_width(title, theme.SMALL), overlay.text_width(foot, theme.TINY), *widths) + 32
    box = Box(
        overlay.width - theme.MARGIN - width, theme.MARGIN, width, 44 + 24 * len(lines) + 20 * bool(foot)
    )
    theme.draw_panel(overlay, box)
    overlay.add_text(title, box.x + 16, box.y + 20, theme.SMALL, ink, align=LEFT)
    for number, line in enumerate(lines):
        overlay.add_text(line, box.x + 16, box.y + 45 + 24 * number, theme.BODY, theme.WHITE, align=LEFT)
    overlay.add_text(foot, box.x + 16, box.bottom - 18, theme.TINY, theme.TEXT, align=LEFT)
    return box.bottom


def _title_of(lead: Lead, story: Adventure, say: Wording) -> str:
    """A quest is not named until it has been discovered."""
    if lead.quest is None:
        return say.place(story.place_name)
    if lead.quest not in story.progress.quests:
        return say.texts("quests.side")
    return f"{say.texts('quests.side')}  ·  {say(book().quests[lead.quest].name)}"


def _aim_of(lead: Lead, here: str, say: Wording) -> str:
    if lead.place == MAP:
        return say.texts("story.aim_roam" if here == MAP else "story.aim_leave")
    return say(lead.aim) if lead.place == here else say.texts("story.aim_go", name=say.place(lead.place))


def _foot_of(lead: Lead, story: Adventure, say: Wording) -> str:
    if lead.quest and lead.quest == tracked_quest(story.progress):
        return say.texts("quests.change")
    if story.place_name != MAP:
        return say.texts("quests.optional") if lead.quest else ""
    pending = list(story.progress.quests.values()).count("pending")
    return say.texts("quests.waiting", count=pending) if pending else ""

"""What is shown while exploring: health, reputation and the aim."""

from game.content.story.book import MAP, book
from game.modes.adventure import Adventure
from game.render.colour import rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.facts import max_hp, rank_of
from game.systems.story.guidance import next_level, task_in
from game.ui import theme
from game.ui.story.wording import Wording

STATUS = Box(theme.MARGIN, theme.MARGIN, 236, 68)
AIM_WIDTH = 400
HEALTH = rgba("#f43f5e"), rgba("#fb923c")


def draw_status(overlay: Overlay, story: Adventure, say: Wording) -> None:
    progress, box = story.progress, STATUS
    theme.draw_panel(overlay, box)
    overlay.add_icon("heart", box.x + 24, box.y + 22, 20, HEALTH[0])
    theme.draw_gauge(overlay, Box(box.x + 42, box.y + 15, 138, 14), progress.hp / max_hp(progress), *HEALTH)
    overlay.add_text(f"{progress.hp:.0f}", box.right - 14, box.y + 22, theme.ROW, theme.WHITE, align=RIGHT)
    overlay.add_icon("star", box.x + 24, box.y + 47, 20, theme.GOLD)
    overlay.add_text(
        say.rank(rank_of(progress.reputation)), box.x + 44, box.y + 48, theme.SMALL, theme.TEXT, align=LEFT
    )
    overlay.add_text(str(progress.reputation), box.right - 14, box.y + 48, theme.ROW, theme.GOLD, align=RIGHT)


def draw_aim(overlay: Overlay, story: Adventure, say: Wording) -> float:
    """Returns the bottom of its panel."""
    place, progress, texts = story.place_name, story.progress, say.texts
    if place == MAP:
        level, title = next_level(progress), texts("story.island")
        aim = texts("story.aim_go", name=say(book().atlas[level].name)) if level else texts("story.aim_roam")
    else:
        title, aim = say(book().atlas[place].name), say(task_in(place, progress)) or texts("story.aim_leave")
    lines = overlay.wrap(aim, theme.BODY, AIM_WIDTH - 32)
    widths = [overlay.text_width(line, theme.BODY) for line in lines]
    width = max(overlay.text_width(title, theme.SMALL), *widths) + 32
    box = Box(overlay.width - theme.MARGIN - width, theme.MARGIN, width, 44 + 24 * len(lines))
    theme.draw_panel(overlay, box)
    overlay.add_text(title, box.x + 16, box.y + 20, theme.SMALL, theme.GOLD, align=LEFT)
    for number, line in enumerate(lines):
        overlay.add_text(line, box.x + 16, box.y + 45 + 24 * number, theme.BODY, theme.WHITE, align=LEFT)
    return box.bottom

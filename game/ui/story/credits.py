"""The credits, which roll up over the island's places."""

from game.components.story.attention import Talk
from game.content.story_controls import story_ticks
from game.modes.adventure import Adventure
from game.render.overlay import Overlay
from game.systems.story.effects import CREDITS_LAST
from game.ui import theme
from game.ui.story.wording import Wording
from game.views.easing import ramp

WIDTH, LINE = 640, 36


def share_rolled(talk: Talk, blend: float) -> float:
    return min(1.0, 1 - (talk.ticks_left - blend) / story_ticks(CREDITS_LAST))


def place_behind_the_credits(story: Adventure, talk: Talk) -> tuple[str, float]:
    """Each finished level in turn, and how far through its time it is."""
    levels = story.progress.levels_done or [story.place_name]
    number, share = divmod(share_rolled(talk, 0) * len(levels) * 0.999, 1)
    return levels[int(number)], share


def draw_credits(overlay: Overlay, story: Adventure, talk: Talk, say: Wording, blend: float) -> None:
    """In the text, a line that starts with # is a heading."""
    share = place_behind_the_credits(story, talk)[1]
    dark = 0.45 + 0.55 * (1 - ramp(share, 0, 0.12) + ramp(share, 0.88, 1))
    theme.draw_veil(overlay, theme.faint(theme.GLASS, dark))
    ending = say.texts(f"story.ending_{story.progress.ending}") if story.progress.ending else ""
    lines = say.texts("story.credits", ending=ending, hero=say.speaker("hero")).split("\n")
    y = overlay.height + LINE - share_rolled(talk, blend) * (overlay.height * 0.5 + LINE * len(lines))
    for line in lines:
        if -LINE < y < overlay.height + LINE:
            font, ink = (theme.CREDIT, theme.GOLD) if line.startswith("#") else (theme.STRONG, theme.WHITE)
            overlay.add_text(line.lstrip("# "), overlay.width / 2, y, font, ink, room=WIDTH, floating=True)
        y += LINE

"""The card after a fight of the arcade, with its tally of points or its tip."""

from collections.abc import Sequence

from game.content.texts import Texts
from game.modes.arcade import Run
from game.render.colour import Rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.ui import theme
from game.ui.paragraphs import draw_paragraph
from game.views.easing import ease_out, ramp

PADDING = 24
CARD_WIDTH, CARD_HEIGHT, SIDE_WIDTH, TALLY_ROW = 820, 226, 250, 21
TALLY_BEGINS, TALLY_EVERY, COUNTS_FOR = 60, 18, 50  # ticks


def draw_outcome(overlay: Overlay, lines: Sequence[str], hint: str, accent: Rgba, shown: float) -> Box:
    """`lines` are the headline, the rival's words, and what to press. Returns the room left at the side."""
    headline, words, prompt = lines
    width = min(CARD_WIDTH, overlay.width - 2 * theme.MARGIN)
    bottom = min(overlay.height - theme.FOOT, overlay.height / 2 + 330) + 24 * (1 - shown)
    box = Box((overlay.width - width) / 2, bottom - CARD_HEIGHT, width, CARD_HEIGHT)
    side = box.inset(PADDING)._replace(x=box.right - PADDING - SIDE_WIDTH, width=SIDE_WIDTH)
    x, room = box.x + PADDING, width - SIDE_WIDTH - 4 * PADDING
    theme.draw_panel(overlay, box, theme.faint(accent, 0.5))
    overlay.add_shape(Box(side.x - PADDING, side.y, 1, side.height), theme.EDGE)
    overlay.add_text(headline, x, box.y + 40, theme.CARD_TITLE, theme.WHITE, align=LEFT, room=room)
    draw_paragraph(overlay, words, Box(x, box.y + 76, room, 0), theme.BODY, accent)
    overlay.add_text(prompt, x, box.bottom - 50, theme.KEY, theme.GOLD, align=LEFT, room=room)
    overlay.add_text(hint, x, box.bottom - 27, theme.SMALL, theme.MUTED, align=LEFT, room=room)
    return side


def draw_note(overlay: Overlay, box: Box, heading: str, text: str, font: Font = theme.BODY) -> None:
    overlay.add_icon("star", box.x + 9, box.y + 10, 18, theme.GOLD)
    overlay.add_text(heading, box.x + 26, box.y + 11, theme.ROW, theme.GOLD, align=LEFT, room=box.width - 26)
    draw_paragraph(overlay, text, box._replace(y=box.y + 28), font, theme.TEXT)


def tally_rows(run: Run, texts: Texts) -> list[tuple[str, str]]:
    rows = [(texts(f"arcade.points_{name}"), str(points)) for name, points in run.tally.items()]
    rows += [(texts("arcade.no_bonus"), "")] * run.is_retry
    return [*rows, (texts(f"arcade.{run.terms.difficulty}"), f"×{run.difficulty.multiplier}")]


def draw_tally(overlay: Overlay, box: Box, run: Run, texts: Texts, age: float) -> None:
    """The rows come one by one, and then the score counts up."""
    rows = tally_rows(run, texts)
    for number, (label, value) in enumerate(rows):
        if age >= TALLY_BEGINS + TALLY_EVERY * number:
            y, ink = box.y + 4 + TALLY_ROW * number, theme.MUTED if value in ("0", "") else theme.WHITE
            overlay.add_text(label, box.x, y, theme.SMALL, ink, align=LEFT)
            overlay.add_text(value, box.right, y, theme.KEY, ink, align=RIGHT)
    counted = ease_out(ramp(age - TALLY_BEGINS - TALLY_EVERY * len(rows), 0, COUNTS_FOR))
    score, y = run.score - round(run.earned * (1 - counted)), box.bottom - 10
    overlay.add_shape(Box(box.x, y - 22, box.width, 1), theme.EDGE)
    overlay.add_text(texts("arcade.score"), box.x, y, theme.ROW, theme.GOLD, align=LEFT)
    overlay.add_text(str(score), box.right, y, theme.CREDIT, theme.GOLD, align=RIGHT)

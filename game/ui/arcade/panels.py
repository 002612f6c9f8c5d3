"""The panels that the arcade's screens share: the ladder, and the card after a fight."""

from collections.abc import Sequence

from game.content.arcade import arcade
from game.content.texts import Texts
from game.modes.arcade import Run
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.ui import theme
from game.views.easing import ease_out, ramp

WIDEST, PADDING = 900, 24
LADDER_HEIGHT, TILE_HEIGHT, HEART_PITCH = 92, 36, 22
CARD_WIDTH, CARD_HEIGHT, SIDE_WIDTH, TALLY_ROW = 820, 226, 250, 21
TALLY_BEGINS, TALLY_EVERY, COUNTS_FOR = 60, 18, 50  # ticks


def draw_lines(overlay: Overlay, text: str, box: Box, font: Font, ink: Rgba, typed: float = 1e6) -> float:
    """A paragraph from the top left of a box, as far as its first `typed` letters. Returns where it ends."""
    y, pitch = box.y, font.size * 1.3
    for line in overlay.fill_lines(text, font, box.width):
        overlay.add_text(line, box.x, y + pitch / 2, font, ink, align=LEFT, shown=ramp(typed, 0, len(line)))
        typed, y = typed - len(line) - 1, y + pitch
    return y


def place_of(run: Run, texts: Texts) -> str:
    if run.is_practice:
        return texts("arcade.practice")
    if run.is_final:
        return texts("arcade.final")
    return texts("arcade.place", number=run.rung + 1, total=len(arcade().ladder))


def draw_ladder(overlay: Overlay, run: Run, texts: Texts) -> None:
    """At the top of the window: where the run stands, its continues and its score."""
    width, ladder = min(WIDEST, overlay.width - 2 * theme.MARGIN), arcade().ladder
    box = Box((overlay.width - width) / 2, theme.MARGIN, width, LADDER_HEIGHT)
    inner, y = box.inset(14), box.y + 23
    theme.draw_panel(overlay, box)
    place = f"{place_of(run, texts)}  ·  {texts(f'arcade.{run.terms.difficulty}')}"
    overlay.add_text(place, inner.x + 4, y, theme.ROW, theme.WHITE, align=LEFT)
    if not run.is_practice:
        score = f"{texts('arcade.score')}  {run.score}"
        overlay.add_text(score, inner.right - 4, y, theme.ROW, theme.GOLD, align=RIGHT)
        for number in range(run.difficulty.continues):
            x = box.centre[0] + (number - (run.difficulty.continues - 1) / 2) * HEART_PITCH
            overlay.add_icon("heart", x, y, 18, theme.ALARM if number < run.continues else theme.EDGE)
    pitch = inner.width / len(ladder)
    for rung in range(len(ladder)):
        tile = Box(inner.x + pitch * rung, inner.bottom - TILE_HEIGHT, pitch, TILE_HEIGHT).inset(2)
        _draw_tile(overlay, tile, run, rung, texts)


def _draw_tile(overlay: Overlay, tile: Box, run: Run, rung: int, texts: Texts) -> None:
    rival, is_beaten = arcade().ladder[rung], rung < run.beaten and not run.is_practice
    is_now = rung == run.rung and not is_beaten
    colour = theme.faint(rgba(rival.body), 0.8 if is_now else 0.35 if is_beaten else 0.1)
    overlay.add_shape(tile, colour, radius=7, border=theme.GOLD if is_now else theme.EDGE)
    is_secret = rung == len(arcade().ladder) - 1 and rung > run.rung
    name, ink = (
        "?" if is_secret else texts(f"rival.{rival.id}"),
        theme.WHITE if rung <= run.rung else theme.MUTED,
    )
    overlay.add_text(name, *tile.centre, theme.KEY, ink, room=tile.width - 8)
    if is_beaten:
        overlay.add_icon("tick", tile.right - 7, tile.y + 2, 15, theme.GOOD)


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
    draw_lines(overlay, words, Box(x, box.y + 76, room, 0), theme.BODY, accent)
    overlay.add_text(prompt, x, box.bottom - 50, theme.KEY, theme.GOLD, align=LEFT, room=room)
    overlay.add_text(hint, x, box.bottom - 27, theme.SMALL, theme.MUTED, align=LEFT, room=room)
    return side


def draw_note(overlay: Overlay, box: Box, heading: str, text: str, font: Font = theme.BODY) -> None:
    overlay.add_icon("star", box.x + 9, box.y + 10, 18, theme.GOLD)
    overlay.add_text(heading, box.x + 26, box.y + 11, theme.ROW, theme.GOLD, align=LEFT, room=box.width - 26)
    draw_lines(overlay, text, box._replace(y=box.y + 28), font, theme.TEXT)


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

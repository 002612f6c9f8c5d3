"""The panel that shows where an arcade run stands."""

from game.content.arcade import arcade
from game.content.texts import Texts
from game.modes.arcade import Run
from game.render.colour import rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.ui import theme

WIDEST, LADDER_HEIGHT, TILE_HEIGHT, HEART_PITCH = 900, 92, 36, 22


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

"""What is shown in a fight: both sides' meters, whose turn it is, and the options or the latest report."""

import math

from game.components.story.attention import Fight
from game.components.story.progress import Progress
from game.content.story.book import book
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.facts import max_hp
from game.systems.story.fight import LAST_REPORTS, SHORTEST_REPORT, choices_in, columns_of
from game.systems.story.fight_moves import FULL
from game.ui import theme
from game.ui.speech import draw_speech
from game.ui.story.fight_words import advice, name_of, tally, telling
from game.ui.story.hud import HEALTH
from game.ui.story.pieces import draw_choice
from game.ui.story.wording import Wording

WIDEST_PANEL, ROW, OPTIONS_WIDTH, OPTION = 360, 25, 860, 40
CONVICTION, HOSTILITY = (rgba("#22c55e"), rgba("#bef264")), (rgba("#a855f7"), rgba("#f0abfc"))
ENEMY_TURNS = ("struck", "counter", "bite", "wavered", "laughing")
EASE = 0.1


class FightHud:
    def __init__(self, fight: Fight, progress: Progress) -> None:
        self._shown = self._figures(fight, progress)

    def tick(self, fight: Fight, progress: Progress) -> None:
        """The bars ease toward the figures."""
        self._shown = [
            shown + (now - shown) * EASE
            for shown, now in zip(self._shown, self._figures(fight, progress), strict=True)
        ]

    @staticmethod
    def _figures(fight: Fight, progress: Progress) -> list[float]:
        return [progress.hp, fight.hp, fight.conviction, fight.hostility]

    def draw(self, overlay: Overlay, fight: Fight, progress: Progress, say: Wording, bottom: float) -> None:
        texts, enemy, turn = say.texts, book().enemies[fight.enemy], _whose_turn(fight)
        own_hp, hp, conviction, hostility = self._shown
        width = min(WIDEST_PANEL, overlay.width / 2 - theme.MARGIN - theme.GAP / 2)
        left = Box(theme.MARGIN, theme.MARGIN, width, 50 + ROW)
        _draw_side(overlay, left, say.speaker("hero"), texts("story.your_turn") if turn == "hero" else "")
        _draw_meter(overlay, left, 0, texts("story.hp"), own_hp, max_hp(progress), HEALTH)
        right = Box(overlay.width - theme.MARGIN - width, theme.MARGIN, width, 50 + 3 * ROW)
        _draw_side(overlay, right, say(enemy.name), texts("story.their_turn") if turn == "enemy" else "")
        _draw_meter(overlay, right, 0, texts("story.hp"), hp, enemy.hp, HEALTH)
        _draw_meter(overlay, right, 1, say(enemy.meter), conviction, FULL, CONVICTION)
        track = _draw_meter(overlay, right, 2, texts("story.hostility"), hostility, FULL, HOSTILITY)
        calm = track.x + track.width * book().figures.fighting.calm_below / FULL
        overlay.add_shape(Box(calm - 1, track.y - 2, 2, track.height + 4), theme.WHITE)
        if fight.report:
            told = telling(fight, fight.report, say)
            typed = len(told) * (fight.report_age + 1) / SHORTEST_REPORT  # whole before it can be dismissed
            draw_speech(overlay, bottom, tally(fight, fight.report, say), told, typed)
        else:
            _draw_options(overlay, fight, progress, say, bottom)


def _whose_turn(fight: Fight) -> str | None:
    kind = fight.report.kind if fight.report else None
    if kind == "opening" or kind in LAST_REPORTS:
        return None
    return "enemy" if kind in ENEMY_TURNS else "hero"


def _draw_side(overlay: Overlay, box: Box, name: str, turn: str) -> None:
    theme.draw_panel(overlay, box, theme.GOLD if turn else theme.EDGE)
    room = box.width - 44 - overlay.text_width(turn, theme.TINY_KEY)
    overlay.add_text(name, box.x + 16, box.y + 23, theme.STRONG, theme.WHITE, align=LEFT, room=room)
    overlay.add_text(turn, box.right - 16, box.y + 24, theme.TINY_KEY, theme.GOLD, align=RIGHT)


def _draw_meter(
    overlay: Overlay, box: Box, row: int, name: str, value: float, most: float, colours: tuple[Rgba, Rgba]
) -> Box:
    y = box.y + 51 + ROW * row
    track = Box(box.x + 108, y - 7, box.width - 164, 14)
    overlay.add_text(name, box.x + 16, y, theme.SMALL, theme.TEXT, align=LEFT, room=88)
    theme.draw_gauge(overlay, track, value / most, *colours)
    overlay.add_text(f"{value:.0f}", box.right - 16, y, theme.KEY, theme.WHITE, align=RIGHT)
    return track


def _draw_options(overlay: Overlay, fight: Fight, progress: Progress, say: Wording, bottom: float) -> None:
    choices, width = choices_in(fight, progress), min(OPTIONS_WIDTH, overlay.width - 2 * theme.MARGIN)
    columns = columns_of(fight, choices)
    height = 54 + (OPTION + 6) * math.ceil(len(choices) / columns)
    box = Box((overlay.width - width) / 2, bottom - height, width, height)
    theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.55))
    step = (width - 22) / columns
    for number, choice in enumerate(choices):
        row, column = divmod(number, columns)
        cell = Box(box.x + 14 + step * column, box.y + 14 + (OPTION + 6) * row, step - 6, OPTION)
        draw_choice(overlay, cell, chosen=number == fight.cursor)
        ink = theme.WHITE if number == fight.cursor else theme.TEXT
        overlay.add_text(name_of(fight, choice, say), *cell.centre, theme.ROW, ink, room=cell.width - 14)
    hint = advice(fight, choices[fight.cursor], progress, say)
    overlay.add_text(hint, box.centre[0], box.bottom - 23, theme.SMALL, theme.TEXT, room=width - 30)

"""What is shown in a fight: both sides' meters, whose turn it is, and the options or the latest report."""

import math

from game.components.story.attention import Fight, Report
from game.components.story.progress import Progress
from game.content.story.book import book
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.facts import max_hp
from game.systems.story.fight import choices_in, columns_of
from game.systems.story.fight_moves import FULL, force_of
from game.ui import theme
from game.ui.speech import draw_speech
from game.ui.story.hud import HEALTH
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
        texts, enemy, (own_hp, hp, conviction, hostility) = (
            say.texts,
            book().enemies[fight.enemy],
            self._shown,
        )
        width = min(WIDEST_PANEL, overlay.width / 2 - theme.MARGIN - theme.GAP / 2)
        theirs = fight.report is not None and fight.report.kind in ENEMY_TURNS
        left = Box(theme.MARGIN, theme.MARGIN, width, 50 + ROW)
        _draw_side(overlay, left, say.speaker("hero"), "" if theirs else texts("story.your_turn"))
        _draw_meter(overlay, left, 0, texts("story.hp"), own_hp, max_hp(progress), HEALTH)
        right = Box(overlay.width - theme.MARGIN - width, theme.MARGIN, width, 50 + 3 * ROW)
        _draw_side(overlay, right, say(enemy.name), texts("story.their_turn") if theirs else "")
        _draw_meter(overlay, right, 0, texts("story.hp"), hp, enemy.hp, HEALTH)
        _draw_meter(overlay, right, 1, say(enemy.meter), conviction, FULL, CONVICTION)
        track = _draw_meter(overlay, right, 2, texts("story.hostility"), hostility, FULL, HOSTILITY)
        calm = track.x + track.width * book().figures.fighting.calm_below / FULL
        overlay.add_shape(Box(calm - 1, track.y - 2, 2, track.height + 4), theme.WHITE)
        if fight.report:
            told = _telling(fight, fight.report, say)
            draw_speech(overlay, bottom, _tally(fight, fight.report, say), told, 4.0 * fight.report_age + 4)
        else:
            _draw_options(overlay, fight, progress, say, bottom)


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
    overlay.add_text(str(math.ceil(value - 0.5)), box.right - 16, y, theme.KEY, theme.WHITE, align=RIGHT)
    return track


def _draw_options(overlay: Overlay, fight: Fight, progress: Progress, say: Wording, bottom: float) -> None:
    choices, width = choices_in(fight, progress), min(OPTIONS_WIDTH, overlay.width - 2 * theme.MARGIN)
    columns = columns_of(fight, choices)
    height = 54 + (OPTION + 6) * math.ceil(len(choices) / columns)
    box = Box((overlay.width - width) / 2, bottom - height, width, height)
    theme.draw_panel(overlay, box, theme.faint(theme.GOLD, 0.55))
    step = (width - 22) / columns
    for number, choice in enumerate(choices):
        cell = Box(
            box.x + 14 + step * (number % columns),
            box.y + 14 + (OPTION + 6) * (number // columns),
            step - 6,
            OPTION,
        )
        chosen = number == fight.cursor
        fill = theme.faint(theme.GOLD, 0.24) if chosen else theme.faint(theme.WHITE, 0.06)
        overlay.add_shape(cell, fill, radius=9, border=theme.GOLD if chosen else theme.EDGE)
        overlay.add_text(
            _name_of(fight, choice, say),
            *cell.centre,
            theme.ROW,
            theme.WHITE if chosen else theme.TEXT,
            room=cell.width - 14,
        )
    overlay.add_text(
        _advice(fight, choices[fight.cursor], say),
        box.centre[0],
        box.bottom - 23,
        theme.SMALL,
        theme.TEXT,
        room=width - 30,
    )


def _name_of(fight: Fight, choice: str, say: Wording) -> str:
    named = book().items[choice] if fight.choosing_item else book().enemies[fight.enemy].options.get(choice)
    return say(named.name) if named else say.texts(f"story.option_{choice}")


def _advice(fight: Fight, choice: str, say: Wording) -> str:
    if fight.choosing_item:
        return say.texts("story.option_item_hint")
    enemy, force = book().enemies[fight.enemy], force_of(fight, choice)
    if own := enemy.options.get(choice):
        advice = say.texts(
            "story.option_own_hint",
            meter=say(enemy.meter).strip(" \u00a0:"),
            least=own.meter[0],
            most=own.meter[1],
        )
    else:
        advice = say.texts(f"story.option_{choice}_hint")
    wears = force < 1 and (own or choice in ("talk", "negotiate"))
    return f"{advice}  ·  {say.texts('story.option_worn', share=round(100 * force))}" if wears else advice


def _telling(fight: Fight, report: Report, say: Wording) -> str:
    enemy = book().enemies[fight.enemy]
    option = enemy.options.get(report.about)
    match report.kind:
        case "argued" | "wavered":
            lines = enemy.wavers if report.kind == "wavered" else option.lessons if option else enemy.lessons
            return say(lines[report.number % len(lines)])
        case "counter" if option:
            return say(option.counter)
        case "used" | "amused":
            return say.texts(f"story.report_{report.kind}", name=say(book().items[report.about].name))
    own = {
        "opening": enemy.opening,
        "struck": enemy.attacks,
        "peace": enemy.in_peace,
        "force": enemy.by_force,
    }
    return say(own.get(report.kind)) or say.texts(f"story.report_{report.kind}")


def _tally(fight: Fight, report: Report, say: Wording) -> str:
    """What it changed, as a heading."""
    if report.kind in ("peace", "force", "defeat"):
        return say.texts(f"story.verdict_{report.kind}")
    meter = say(book().enemies[fight.enemy].meter).strip(" \u00a0:")
    changes = (
        (say.texts("story.hp"), -report.damage),
        (meter, report.meter),
        (say.texts("story.hostility"), report.anger),
    )
    return "   ·   ".join(f"{name} {amount:+}".replace("-", "−") for name, amount in changes if amount)

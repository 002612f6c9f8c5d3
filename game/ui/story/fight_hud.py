"""What is shown in a fight: both sides' meters, whose turn it is, and the options or the latest report."""

from game.components.story.attention import Fight, Report
from game.components.story.progress import Progress
from game.content.story.book import book
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Overlay
from game.systems.story.facts import max_hp
from game.systems.story.fight import LAST_REPORTS, SHORTEST_REPORT
from game.systems.story.fight_claims import hint_in
from game.systems.story.fight_guard import BLOWS, leeway
from game.systems.story.fight_moves import FULL, is_furious
from game.systems.story.finding import ROBOT
from game.ui import theme
from game.ui.speech import draw_speech
from game.ui.story.fight_menu import FightMenu
from game.ui.story.fight_words import remark, tally, telling
from game.ui.story.hud import HEALTH
from game.ui.story.pieces import draw_paragraphs
from game.ui.story.wording import Wording
from game.views.easing import ramp

WIDEST_PANEL, ROW = 360, 25
OPTIONS_WIDTH, OPTION = 860, 40  # kept for programs written against 0.1
UNDER_THE_METERS = theme.MARGIN + 50 + 3 * ROW + theme.GAP
CONVICTION, HOSTILITY = (rgba("#22c55e"), rgba("#bef264")), (rgba("#a855f7"), rgba("#f0abfc"))
FURY = (rgba("#ef4444"), rgba("#fb923c"))
ENEMY_TURNS = (*BLOWS, "windup", "wavered", "laughing")
EASE = 0.1
NEEDLE_FROM, NEEDLE_UNTIL = -56, 30  # ticks from the moment to guard


class FightHud:
    def __init__(self, fight: Fight, progress: Progress) -> None:
        self._shown = self._figures(fight, progress)
        self._menu: FightMenu | None = None

    def choice_at(self, x: float, y: float) -> int | None:
        """The number of the choice that was last drawn at this point."""
        return self._menu.choice_at(x, y) if self._menu else None

    def tick(self, fight: Fight, progress: Progress) -> None:
        """The bars ease toward the figures."""
        self._shown = [
            shown + (now - shown) * EASE
            for shown, now in zip(self._shown, self._figures(fight, progress), strict=True)
        ]

    @staticmethod
    def _figures(fight: Fight, progress: Progress) -> list[float]:
        return [progress.hp, fight.hp, fight.conviction, fight.hostility]

    def draw(
        self,
        overlay: Overlay,
        fight: Fight,
        progress: Progress,
        say: Wording,
        bottom: float,
        guard_key: str = "Q",
        blend: float = 0.0,
    ) -> None:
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
        colours = FURY if is_furious(fight) else HOSTILITY
        track = _draw_meter(overlay, right, 2, texts("story.hostility"), hostility, FULL, colours)
        for mark, ink in ((book().figures.fighting.calm_below, theme.WHITE), (enemy.furious_from, FURY[0])):
            overlay.add_shape(Box.around(track.x + track.width * mark / FULL, track.centre[1], 3, 20), ink)
        self._menu = None if fight.report else FightMenu(overlay, fight, progress, say, bottom)
        if self._menu:
            self._menu.draw()
            if hint := say(hint_in(fight)):
                _draw_hint(overlay, left, say.speaker(ROBOT), hint)
        elif fight.report:
            _draw_report(overlay, fight, fight.report, say, bottom, guard_key, blend)


def _whose_turn(fight: Fight) -> str | None:
    kind = fight.report.kind if fight.report else None
    if kind in ("opening", "coached", *LAST_REPORTS):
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


def _draw_hint(overlay: Overlay, under: Box, speaker: str, hint: str) -> None:
    lines = overlay.fill_lines(hint, theme.SMALL, under.width - 32)
    box = Box(under.x, under.bottom + 8, under.width, 41 + 20.5 * len(lines))
    theme.draw_panel(overlay, box, theme.BRAND[0])
    overlay.add_text(speaker, box.x + 16, box.y + 19, theme.KEY, theme.BRAND[0], align=LEFT)
    draw_paragraphs(overlay, [(hint, theme.SMALL, theme.WHITE)], box.x + 16, box.y + 41, box.width - 32)


def _draw_report(
    overlay: Overlay, fight: Fight, report: Report, say: Wording, bottom: float, guard_key: str, blend: float
) -> None:
    told = telling(fight, report, say, guard_key)
    if report.kind == "windup":
        box = Box.around(overlay.width / 2, bottom - 60, 520, 120)
        theme.draw_panel(overlay, box, theme.ALARM)
        told, ink = (
            (say.texts("fight.furious", blow=told), theme.ALARM) if is_furious(fight) else (told, theme.WHITE)
        )
        overlay.add_text(told, box.centre[0], box.y + 24, theme.STRONG, ink)
        theme.draw_key(overlay, box.x + 46, box.y + 61, guard_key, theme.GOLD)
        _draw_needle(
            overlay, Box(box.x + 84, box.y + 49, 410, 24), fight, fight.report_age + blend - report.due
        )
        overlay.add_text(
            say.texts("fight.windup_how"), box.centre[0], box.bottom - 22, theme.SMALL, theme.TEXT
        )
    else:
        typed = len(told) * (fight.report_age + 1) / SHORTEST_REPORT  # whole before it can be dismissed
        box = draw_speech(overlay, bottom, tally(fight, report, say), told, typed)
    if said := remark(fight, report, say):
        ink = theme.GOOD if said[1] else theme.ALARM
        tag = Box.around(box.centre[0], box.y - 26, overlay.text_width(said[0], theme.STRONG) + 40, 38)
        theme.draw_panel(overlay, tag, ink)
        overlay.add_text(said[0], *tag.centre, theme.STRONG, ink)


def _draw_needle(overlay: Overlay, track: Box, fight: Fight, ticks_late: float) -> None:
    def x_of(ticks: float) -> float:
        return track.x + track.width * ramp(ticks, NEEDLE_FROM, NEEDLE_UNTIL)

    start, end = x_of(-leeway(fight)), x_of(leeway(fight))
    band = {"early": theme.faint(theme.MUTED, 0.4), "timed": theme.GOOD}.get(fight.guard or "", theme.GOLD)
    theme.draw_gauge(overlay, track, 0, band)
    overlay.add_shape(Box(start, track.y + 2, end - start, track.height - 4), band, radius=5)
    needle = Box.around(x_of(ticks_late), track.centre[1], 8, track.height + 14)
    overlay.add_shape(needle, theme.WHITE, radius=3, border=theme.GLASS)

"""This module has the timed key. A blow's wind-up is a report, which says when the key is `due`."""

from game.components.story.attention import Fight, Report
from game.content.story.book import book
from game.content.story_controls import story_ticks

BLOWS = ("struck", "counter", "bite")
GRACE = 15  # ticks at the start of a wind-up that ignore the key, so that a double click costs nothing


def leeway(fight: Fight) -> int:
    """This returns how many ticks early or late the key may come."""
    widening = book().figures.fighting.assist_widens if fight.assist else 1.0
    return story_ticks(book().enemies[fight.enemy].guard_window * widening / 2)


def try_to_guard(fight: Fight, report: Report) -> None:
    """Only the first press for each blow counts, so mashing the key always comes too early."""
    if fight.guard:
        return
    if report.kind in BLOWS:
        fight.guard = "late"
    elif report.kind == "windup" and fight.report_age >= GRACE:
        fight.guard = "timed" if fight.report_age >= report.due - leeway(fight) else "early"


def has_wound_up(fight: Fight, windup: Report) -> bool:
    return fight.report_age >= windup.due + (0 if fight.guard == "timed" else leeway(fight))

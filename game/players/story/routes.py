"""What the bot sets out to do, for each ending."""

import itertools
from typing import NamedTuple

from game.components.story.progress import Progress
from game.content.story.book import Ending, book, place_of
from game.systems.story.facts import is_open, next_aim
from game.systems.story.guidance import next_errand

FINALE = "atarazanas"


class Goal(NamedTuple):
    place: str
    thing: str


class Route(NamedTuple):
    """The places where it fights by force, its side quests, and whether it visits levels 10 to 13."""

    by_force: tuple[str, ...] = ()
    quests: tuple[str, ...] = ()
    every_level: bool = False


def route_to(ending: Ending) -> Route:
    return {
        "completo": Route(quests=tuple(book().quests), every_level=True),
        "oscuro": Route(by_force=tuple(book().atlas)),
        "ecologico": Route(quests=("manati",)),
        "pacifista": Route(),
        "museo": Route(by_force=("palenque",)),
    }[ending]


def next_goal(route: Route, progress: Progress) -> Goal | None:
    """The main story up to the finale, then the rest, then the finale."""
    levels = book().levels()
    before, after = levels[: levels.index(FINALE)], levels[levels.index(FINALE) + 1 :]
    goals = itertools.chain(
        (goal_in(level, progress) for level in before),
        (errand_of(quest, progress) for quest in route.quests),
        (goal_in(level, progress) for level in after if route.every_level and is_open(level, progress)),
        (goal_in(level, progress) for level in [FINALE]),
    )
    return next(filter(None, goals), None)


def goal_in(level: str, progress: Progress) -> Goal | None:
    if level in progress.levels_done:
        return None
    aim = next_aim(level, progress) or place_of(level).aims[-1]
    return Goal(level, aim.thing)


def errand_of(quest: str, progress: Progress) -> Goal | None:
    errand = next_errand(quest, progress)
    return Goal(errand.place, errand.thing) if errand else None

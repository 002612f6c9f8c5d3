"""These functions derive stats, rank, ending and conditions from the hero's progress."""

from collections.abc import Iterable
from typing import Literal

from game.components.story.attention import Talk
from game.components.story.progress import Progress
from game.content.story.book import Ending, book, place_of
from game.content.story.place import Aim
from game.content.story.terms import Term, choices_in
from game.engine.portable import total

ECOLOGIST_FROM = 3  # actions


def bonus(progress: Progress, figure: str) -> float:
    """This returns what all the hero's items add to one of the stats in `Bonus`."""
    items = book().items
    return float(total(getattr(items[item].bonus, figure) for item in progress.items))


def max_hp(progress: Progress) -> float:
    return book().figures.hero.hp + bonus(progress, "max_hp")


def strength(progress: Progress) -> int:
    return book().figures.hero.strength + round(bonus(progress, "strength"))


def rank_of(reputation: int) -> str:
    ranks = book().figures.reputation.ranks
    return max((rank for rank, least in ranks.items() if reputation >= least), key=ranks.__getitem__)


def finished_quests(progress: Progress) -> int:
    return sum(state == "finished" for state in progress.quests.values())


def ending_of(progress: Progress) -> Ending:
    manners = list(progress.settled.values())
    by_force = manners.count("force")
    if not by_force and finished_quests(progress) == len(book().quests):
        return "completo"
    if by_force > manners.count("peace"):
        return "oscuro"
    if not by_force:
        return "ecologico" if len(progress.ecological) >= ECOLOGIST_FROM else "pacifista"
    return "museo"


def is_open(site: str, progress: Progress) -> bool:
    """This returns whether a site is open. A site that has opened stays open."""
    return site in progress.levels_open or all_hold(book().atlas[site].opens, progress)


def state_of(level: str, progress: Progress) -> Literal["completed", "unlocked", "locked"]:
    if level in progress.levels_done:
        return "completed"
    return "unlocked" if is_open(level, progress) else "locked"


def next_aim(place: str, progress: Progress) -> Aim | None:
    aims = () if place in progress.levels_done else place_of(place).aims
    return next((aim for aim in aims if not all_hold(aim.until, progress)), None)


def all_hold(conditions: Iterable[str], progress: Progress, talk: Talk | None = None) -> bool:
    for condition in conditions:  # plain loops: the HUD asks this dozens of times a frame
        for term in choices_in(condition):
            if _is_true(term, progress, talk) != term.negated:
                break
        else:
            return False
    return True


def _is_true(term: Term, progress: Progress, talk: Talk | None) -> bool:
    name = term.arguments[0] if term.arguments else ""
    match term.verb:
        case "flag":
            return name in progress.flags
        case "has":
            return name in progress.items
        case "with":
            return name in progress.companions
        case "done":
            return name in progress.levels_done
        case "knows":
            return name in progress.quests
        case "finished":
            return progress.quests.get(name) == "finished"
        case "settled":
            return name in progress.settled
        case "peace" | "force":
            return progress.settled.get(name) == term.verb
        case "eco":
            return name in progress.ecological
        case "reputation":
            return progress.reputation >= float(name)
        case "ending":
            return progress.ending == name
        case "hurt":
            return progress.hp < max_hp(progress)
        case "won" | "lost":
            return talk is not None and talk.result == term.verb
        case "spared":
            return talk is not None and talk.spared
        case "under":
            return talk is not None and talk.took < float(name)
    raise ValueError(f"{term.verb!r} is no condition")

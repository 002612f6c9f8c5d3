"""This module finds the hero's next goal, for the HUD and the marker."""

from collections.abc import Collection
from typing import NamedTuple

from game.components.story.places import Explorer, Whereabouts
from game.components.story.progress import Progress
from game.content.story.book import MAP, Page, book, place_of
from game.content.story.place import Aim
from game.engine.world import World
from game.systems.story.facts import all_hold, is_open
from game.systems.story.quests import available_errands, gate_of, tracked_quest
from game.systems.story.quests import next_errand as next_errand

ErrandKey = tuple[str, int]


class Lead(NamedTuple):
    """A lead is the place to be, what to do there if that is known, and the side quest that asks for it."""

    place: str
    aim: Aim | None = None
    quest: str | None = None

    def thing_in(self, here: str) -> str | None:
        """This returns the thing to go to: the aim's own, or else the way toward its place."""
        if self.place == here and self.aim:
            return self.aim.thing
        if here == MAP:
            return None if self.place == MAP else gate_of(self.place)
        if self.place != MAP and (way_in := book().atlas[self.place].way_in) and way_in[0] == here:
            return way_in[1]
        return next((name for name, thing in place_of(here).things.items() if thing.action == "leave"), None)


def next_level(progress: Progress) -> str | None:
    """This returns the first open level in which there is something to do."""
    undone = (level for level in book().levels() if level not in progress.levels_done)
    return next((level for level in undone if is_open(level, progress) and aim_in(level, progress)), None)


def aim_in(place: str, progress: Progress) -> Aim | None:
    """This returns the place's first aim that is not met yet, and that can be met now."""
    aims = () if place in progress.levels_done else place_of(place).aims
    return next((a for a in aims if all_hold(a.when, progress) and not all_hold(a.until, progress)), None)


def lead_from(place: str, progress: Progress, postponed: Collection[ErrandKey] = ()) -> Lead:
    """The tracked quest comes first, then the place's aims and errands, the next level, and any errand."""
    errands, tracked = available_errands(progress), tracked_quest(progress)
    if tracked and tracked in errands:
        return Lead(errands[tracked].place, errands[tracked], tracked)
    if aim := aim_in(place, progress):
        return Lead(place, aim)
    leads = [
        Lead(each.place, each, quest)
        for quest, each in errands.items()
        if _key_of(quest, each) not in postponed
    ]
    if here := next((lead for lead in leads if lead.place == place), None):
        return here
    if level := next_level(progress):
        return Lead(level if place == MAP else MAP)
    return leads[0] if leads else Lead(MAP)


def lead_in(world: World) -> Lead:
    return lead_from(
        world.single(Whereabouts).place, world.single(Progress), world.single(Explorer).postponed
    )


def postpone_errand(world: World, thing: str) -> None:
    """An errand that is refused or lost is postponed, so that the marker does not hold the hero there."""
    lead = lead_in(world)
    key = _key_of(lead.quest, lead.aim) if lead.quest and lead.aim and lead.aim.thing == thing else None
    if key and key not in (postponed := world.single(Explorer).postponed):
        postponed.append(key)


def _key_of(quest: str, errand: Aim) -> ErrandKey:
    return quest, book().quests[quest].errands.index(errand)


def task_in(place: str, progress: Progress, postponed: Collection[ErrandKey] = ()) -> Aim | None:
    """This returns what there is to do here. The place's own aim stands while the marker leads elsewhere."""
    lead = lead_from(place, progress, postponed)
    return lead.aim if lead.place == place else aim_in(place, progress)


def blank_page_in(place: str, progress: Progress) -> Page | None:
    """This returns the first page of the notebook that could be written here now."""
    pages = (page for page in book().pages.values() if page.place == place)
    blank = (page for page in pages if not all_hold(page.when, progress))
    return next((page for page in blank if all_hold(place_of(place).things[page.thing].when, progress)), None)


def next_thing(place: str, progress: Progress) -> str | None:
    """This returns the thing to go to next, or the exit if nothing is left to do."""
    return lead_from(place, progress).thing_in(place)

"""This module says where each side quest stands: its next errand, its sign, and whether it is tracked."""

from typing import Literal

from game.components.story.events import Changed
from game.components.story.progress import Progress
from game.components.story_intent import Steering
from game.content.story.book import Errand, book
from game.engine.world import System, World
from game.systems.story.facts import all_hold, is_open

Sign = Literal["step", "new", "ready"]
SIGNS: tuple[Sign, ...] = ("step", "new", "ready")  # of two in one spot, the later shows
TRACKING = "tracking_"  # and a quest's id make a flag, which the first release's saves can hold too


def next_errand(quest: str, progress: Progress) -> Errand | None:
    errands = () if progress.quests.get(quest) == "finished" else book().quests[quest].errands
    return next((errand for errand in errands if not all_hold(errand.until, progress)), None)


def gate_of(place: str) -> str:
    """This returns the level by which a place is entered from the island."""
    way_in = book().atlas[place].way_in
    return way_in[0] if way_in else place


def available_errands(progress: Progress) -> dict[str, Errand]:
    """This returns the next errand of each quest, if it can be run now. Undiscovered quests come first."""
    quests = sorted(book().quests, key=progress.quests.__contains__)
    return {
        quest: errand
        for quest in quests
        if (errand := next_errand(quest, progress))
        and all_hold(errand.when, progress)
        and is_open(gate_of(errand.place), progress)
    }


def rumours(progress: Progress) -> list[str]:
    """This returns the undiscovered quests that begin in a place that is open."""
    return [
        name
        for name, quest in book().quests.items()
        if name not in progress.quests and quest.rumour and is_open(gate_of(quest.errands[0].place), progress)
    ]


def signs(progress: Progress) -> list[tuple[Errand, Sign]]:
    """This returns each errand that can be run now with its sign, the most pressing last."""
    found: list[tuple[Errand, Sign]] = [
        (errand, "new" if quest not in progress.quests else "ready" if errand.hands_in else "step")
        for quest, errand in available_errands(progress).items()
    ]
    return sorted(found, key=lambda each: SIGNS.index(each[1]))


def tracked_quest(progress: Progress) -> str | None:
    tracked = (quest for quest in book().quests if TRACKING + quest in progress.flags)
    return next((quest for quest in tracked if progress.quests.get(quest) != "finished"), None)


class TrackSystem(System):
    """This system changes the quest that the marker follows, whatever the hero is doing."""

    def process(self, world: World) -> None:
        if (quest := world.single(Steering).intent.tracks) is not None:
            progress = world.single(Progress)
            progress.flags = [flag for flag in progress.flags if not flag.startswith(TRACKING)]
            progress.flags += [TRACKING + quest] * (quest in book().quests)
            world.emit(Changed())

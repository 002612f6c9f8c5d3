"""Aventura: a story about protecting the heritage of the Dominican Republic."""

import copy
import operator
from typing import Annotated

from msgspec import Meta, structs

from game.components.minigames.attempt import Outcome, Setup
from game.components.story.attention import Challenge, Fight, OpenBag, Talk
from game.components.story.places import Explorer, Notebook, PuzzleState, Walker, Weather, Whereabouts
from game.components.story.progress import Progress
from game.components.story_intent import STILL, Steering, StoryIntent, tap
from game.content.story.book import INTRO, book, place_of
from game.content.story.figures import StoryFigures
from game.content.story.place import Place
from game.content.story_controls import story_ticks
from game.engine.data import Point, Record
from game.engine.simulation import Simulation
from game.engine.snapshot import Snapshot
from game.engine.world import System, World
from game.systems.story.approach import ApproachSystem, UseSystem
from game.systems.story.bag import BagSystem
from game.systems.story.cast import CastSystem, StrollSystem
from game.systems.story.facts import bonus, max_hp, strength
from game.systems.story.fight import FightSystem
from game.systems.story.finding import CameraSystem, NoseSystem, RadarSystem
from game.systems.story.following import FollowSystem
from game.systems.story.journey import AimSystem, TravelSystem, arrive
from game.systems.story.notebook import NotebookSystem, pages_written
from game.systems.story.puzzles import HintSystem
from game.systems.story.quests import TrackSystem
from game.systems.story.script import ScriptSystem
from game.systems.story.walking import CollisionSystem, GravitySystem, WalkSystem
from game.systems.story.weather import WeatherSystem

LONGEST_READING = story_ticks(60)


def schedule(figures: StoryFigures) -> list[System]:
    """One tick of the story, in order. The first of these that has a use for the intent takes it."""
    return [
        TrackSystem(),
        FightSystem(),
        ScriptSystem(),
        BagSystem(),
        WeatherSystem(figures.weather),
        WalkSystem(figures.walking),
        CollisionSystem(figures.walking),
        GravitySystem(figures.walking),
        AimSystem(),
        CastSystem(),
        NotebookSystem(),
        HintSystem(figures.finding),
        StrollSystem(),
        FollowSystem(),
        RadarSystem(figures.finding),
        NoseSystem(figures.finding),
        CameraSystem(figures.finding),
        ApproachSystem(),
        UseSystem(),
        TravelSystem(),
    ]


class Bookmark(Record, frozen=True):
    """A moment from which the story can go on. With no `at`, the hero is at the place's start."""

    progress: Progress
    place: str = INTRO
    at: Point | None = None
    chance: Annotated[int, Meta(ge=0)] = 0

    @property
    def gains(self) -> tuple[str, Progress]:
        """What a player would mind losing. Standing or walking about does not change it."""
        return self.place, structs.replace(self.progress, played=0, hastened=0)


class Adventure(Simulation):
    """A new story, at its intro; or one that goes on from a bookmark, whose chance replaces the seed."""

    def __init__(self, seed: int = 0, bookmark: Bookmark | None = None) -> None:
        figures = book().figures
        self._bookmark = start = bookmark or Bookmark(
            Progress(figures.hero.hp), chance=operator.index(seed) % 2**64
        )
        self.world = World(schedule(figures), start.chance)
        weather = Weather(ticks_left=story_ticks(figures.weather.lasts[1]))
        self.world.spawn(Steering(), Whereabouts(start.place), copy.deepcopy(start.progress), weather)
        self.hero = self.world.spawn(Explorer(), PuzzleState(), Notebook(pages_written(start.progress)))
        arrive(self.world, start.place, start.at)
        self._milestone: object = None
        self._milestone_talk: Talk | None = None

    def step(self, intent: StoryIntent = STILL) -> None:
        """Play one tick. What happened is then in `world.events`."""
        if not isinstance(intent, StoryIntent):
            raise TypeError(f"step takes a StoryIntent, not {intent!r}")
        talk_before = self.talk
        self.world.single(Steering).intent = intent
        self.world.step()
        if (talk := self.talk) and talk is not talk_before:
            self._bookmark = self._mark_now()  # none of its steps has been taken yet

    def bookmark(self) -> Bookmark:
        """Now. No script is ever half done: in the middle of one, it is its start, or after a win its end."""
        if self.talk is None:
            return self._mark_now()
        return (self.talk.is_earned and self._mark_after_the_script()) or self._bookmark

    def has_passed_a_milestone(self) -> bool:
        """Whether the bookmark's `gains` may have changed since the last call. It is cheap enough to poll."""
        talk, report = self.talk, self.fight and self.fight.report
        now = Bookmark(self.progress, self.place_name).gains, talk and talk.is_earned, report and report.kind
        if now == self._milestone and talk is self._milestone_talk:
            return False
        self._milestone, self._milestone_talk = copy.deepcopy(now), talk
        return True

    def _mark_after_the_script(self) -> Bookmark | None:
        """Reads the rest of it in a copy of the story. None if more has to be won first."""
        ahead = Adventure(bookmark=self._bookmark)
        ahead.restore(self.snapshot())
        talk = ahead.talk
        for _ in range(LONGEST_READING):
            if ahead.talk is not talk:
                return ahead.bookmark()
            if ahead.challenge or (ahead.fight and not ahead.fight.report):
                break
            if talk:
                talk.ticks_left = 0  # a pause or the credits would take longer than a frame to sit through
            ahead.step(tap("act"))
        return None

    def _mark_now(self) -> Bookmark:
        body = self.world.get(self.hero, Walker)
        return Bookmark(
            copy.deepcopy(self.progress), self.place_name, (body.x, body.y, body.z), self.world.chance.state
        )

    @property
    def challenge(self) -> tuple[str, Setup] | None:
        """The mini-game that the story is waiting for. Play it, and `hand_back` its outcome."""
        asked, progress = self.world.find(self.hero, Challenge), self.progress
        if asked is None:
            return None
        intelligence, speed = book().figures.hero.intelligence, 1 + bonus(progress, "speed")
        figures = max_hp(progress), max_hp(progress), strength(progress), intelligence, speed
        return asked.minigame, Setup(*figures, progress.hero, asked.branch)

    def hand_back(self, outcome: Outcome) -> None:
        """Raises ValueError if the story is waiting for none."""
        if self.challenge is None:
            raise ValueError("the story is not waiting for a mini-game")
        talk = self.world.single(Talk)
        talk.result, talk.spared, talk.took = outcome.result, outcome.manner == "peace", outcome.seconds
        talk.is_earned |= outcome.result == "won"
        self.world.detach(self.hero, Challenge)

    @property
    def progress(self) -> Progress:
        return self.world.single(Progress)

    @property
    def talk(self) -> Talk | None:
        return self.world.find(self.hero, Talk)

    @property
    def fight(self) -> Fight | None:
        return self.world.find(self.hero, Fight)

    @property
    def bag(self) -> OpenBag | None:
        return self.world.find(self.hero, OpenBag)

    @property
    def place_name(self) -> str:
        return self.world.single(Whereabouts).place

    @property
    def place(self) -> Place:
        return place_of(self.place_name)

    def restore(self, snapshot: Snapshot) -> None:
        super().restore(snapshot)
        self._bookmark = self._mark_now()

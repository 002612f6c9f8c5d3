"""Batú, the Taíno ball game, against Cacique Guacanagaríx."""

from game.components.minigames.batu import PLAYER, RIVAL, Athlete, Ball, Lesson, Match, Plan
from game.content.minigames.batu import batu_figures, practice
from game.content.story_controls import story_ticks
from game.engine.world import System
from game.modes.minigames.base import MiniGame
from game.systems.minigames.batu.athletes import ControlSystem, MovementSystem, StrokeSystem, athlete_on
from game.systems.minigames.batu.match import (
    FlightSystem,
    GreetingSystem,
    PointSystem,
    RallySystem,
    TossSystem,
)
from game.systems.minigames.batu.practice import CoachSystem, DrillSystem, WaitingSystem, drill_of
from game.systems.minigames.batu.rival import PlanSystem, RivalSystem


class Batu(MiniGame):
    id = "batu"

    def schedule(self) -> list[System]:
        return [
            TossSystem(),
            ControlSystem(),
            RivalSystem(),
            GreetingSystem(),
            MovementSystem(),
            FlightSystem(),
            StrokeSystem(),
            RallySystem(),
            PointSystem(),
            PlanSystem(),
        ]

    def populate(self) -> None:
        figures = batu_figures()
        home, speed = figures.athlete.home, figures.athlete.speed * self.setup.speed
        self.world.spawn(Athlete(PLAYER, PLAYER * home, speed))
        self.world.spawn(Athlete(RIVAL, RIVAL * home, speed * figures.rival.speed), Plan(RIVAL * home))
        self.world.spawn(Ball(0.0, figures.toss.height))
        self.world.spawn(Match())


class BatuPractice(Batu):
    """A guided rally. It has no score, and no outcome unless it is left."""

    def schedule(self) -> list[System]:
        return [
            TossSystem(),
            ControlSystem(),
            CoachSystem(),
            MovementSystem(),
            WaitingSystem(),
            FlightSystem(),
            StrokeSystem(),
            DrillSystem(),
        ]

    def populate(self) -> None:
        super().populate()
        athlete_on(self.world, RIVAL).speed = batu_figures().athlete.speed
        self.world.spawn(Lesson())

    @property
    def is_over(self) -> bool:
        has_lingered = self.world.single(Lesson).age >= story_ticks(practice().ends_after)
        return has_lingered and not drill_of(self.world)


GAME = Batu

"""Batú, the Taíno ball game, against Cacique Guacanagaríx."""

from game.components.minigames.batu import PLAYER, RIVAL, Athlete, Ball, Match, Plan
from game.content.minigames.batu import batu_figures
from game.engine.world import System
from game.modes.minigames.base import MiniGame
from game.systems.minigames.batu.athletes import ControlSystem, MovementSystem, StrokeSystem
from game.systems.minigames.batu.match import (
    FlightSystem,
    GreetingSystem,
    PointSystem,
    RallySystem,
    TossSystem,
)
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


GAME = Batu

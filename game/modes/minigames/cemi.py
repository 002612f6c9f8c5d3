"""The Espíritu del Cemí: dodge three cycles of its fury, and break a seal after each."""

from game.components.minigames.cemi import Hero, Spirit
from game.content.minigames.cemi import cemi_figures
from game.engine.world import System
from game.modes.minigames.base import MiniGame
from game.systems.minigames.cemi import (
    CalmSystem,
    HarmSystem,
    HealingSystem,
    HoverSystem,
    MoodSystem,
    RunningSystem,
    SwordSystem,
)
from game.systems.minigames.cemi_shots import BarrageSystem, EmberSystem, FlightSystem, GreenHeartSystem


class Cemi(MiniGame):
    id = "cemi"

    def schedule(self) -> list[System]:
        return [
            RunningSystem(),
            MoodSystem(),
            HoverSystem(),
            BarrageSystem(),
            EmberSystem(),
            GreenHeartSystem(),
            FlightSystem(),
            HarmSystem(),
            HealingSystem(),
            SwordSystem(),
            CalmSystem(),
        ]

    def populate(self) -> None:
        hero = cemi_figures().hero
        self.world.spawn(Hero(*hero.start, hero.hearts, hero.speed * self.setup.speed))
        self.world.spawn(Spirit(0.0, cemi_figures().spirit.hovers_at))


GAME = Cemi

"""The sword duel with Soldado Diego, won by force or by talking him round."""

from game.components.minigames.espadas import Diego, Fencer, Hero, Parley
from game.content.minigames.espadas import figures
from game.content.story_controls import story_ticks
from game.engine.world import System
from game.modes.minigames.base import MiniGame
from game.systems.minigames.espadas.blows import DiegoBlowSystem, HeroBlowSystem
from game.systems.minigames.espadas.moves import (
    ActClockSystem,
    DiegoTacticsSystem,
    FootworkSystem,
    HeroControlSystem,
)
from game.systems.minigames.espadas.verdict import ParleySystem, VerdictSystem


class Espadas(MiniGame):
    id = "espadas"
    branches = ("force", "peace")

    def schedule(self) -> list[System]:
        return [
            ActClockSystem(),
            HeroControlSystem(),
            DiegoTacticsSystem(),
            FootworkSystem(),
            DiegoBlowSystem(),
            HeroBlowSystem(),
            ParleySystem(),
            VerdictSystem(),
        ]

    def populate(self) -> None:
        setup, diego, x = self.setup, figures().diego, figures().yard.opening_gap / 2
        self.world.spawn(Fencer(-x, 1, setup.hp, setup.max_hp), Hero(setup.speed, setup.strength - 1))
        self.world.spawn(Fencer(x, -1, diego.hp, diego.hp), Diego(story_ticks(diego.rest[1])))
        if setup.branch == "peace":
            self.world.spawn(Parley(setup.intelligence - 1))


GAME = Espadas

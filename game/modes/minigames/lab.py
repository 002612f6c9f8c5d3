"""The frame of the three exercises in the robotics lab."""

from game.components.minigames.lab import Progress
from game.content.minigames.lab import Exercise, LabAssist
from game.engine.component import Component
from game.engine.world import System, World
from game.modes.minigames.base import MiniGame
from game.systems.minigames.assist import assist_in
from game.systems.minigames.lab import ClearingSystem, ClockSystem, NextStageSystem, begin_stage


class LabGame(MiniGame):
    """Its own systems emit `StageCleared`; the rest is done here."""

    @property
    def exercise(self) -> Exercise:
        raise NotImplementedError

    def work(self) -> list[System]:
        raise NotImplementedError

    def apparatus(self) -> list[Component]:
        """Blank, for `set_up` to fill in."""
        raise NotImplementedError

    @staticmethod
    def set_up(world: World) -> None:
        """Lay out the current stage."""
        raise NotImplementedError

    @property
    def progress(self) -> Progress:
        return self.world.single(Progress)

    def schedule(self) -> list[System]:
        return [
            *self.work(),
            ClearingSystem(self.exercise),
            ClockSystem(),
            NextStageSystem(self.exercise, self.set_up),
        ]

    def populate(self) -> None:
        allowance = 1 + self.exercise.time_per_intelligence * max(0, self.setup.intelligence - 1)
        assist = assist_in(self.world, getattr(self.exercise, "assist", LabAssist()))
        self.world.spawn(Progress(allowance * assist.time), *self.apparatus())
        begin_stage(self.world, self.exercise, 0)
        self.set_up(self.world)

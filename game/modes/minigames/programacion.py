"""Programación: steer a submarine robot through a course with command blocks."""

from msgspec.structs import replace

from game.components.minigames.programacion import Course, Editor, Robot, Run
from game.content.minigames.programacion import Programming, programming
from game.engine.component import Component
from game.engine.world import System
from game.modes.minigames.lab import LabGame
from game.systems.minigames.programacion import (
    BlockTimerSystem,
    LaunchSystem,
    NextBlockSystem,
    SwimmingSystem,
    lay_course,
)
from game.systems.minigames.programacion_editor import EditingSystem


class Programacion(LabGame):
    id = "programacion"
    set_up = staticmethod(lay_course)

    @property
    def exercise(self) -> Programming:
        whole = programming()
        if not self.setup.assist:
            return whole
        stages = whole.stages[: len(whole.stages) - whole.assist.stages_spared]
        return replace(whole, stages=stages, assist=replace(whole.assist, stages_spared=0))

    def work(self) -> list[System]:
        return [EditingSystem(), BlockTimerSystem(), SwimmingSystem(), NextBlockSystem(), LaunchSystem()]

    def apparatus(self) -> list[Component]:
        return [Course(), Editor(), Run(), Robot()]


GAME = Programacion

"""Calibración: match a magnetometer's wave in frequency, amplitude and phase."""

from game.components.minigames.calibracion import Lock, Magnetometer, Reference
from game.content.minigames.calibracion import Calibration, calibration
from game.engine.component import Component
from game.engine.world import System
from game.modes.minigames.lab import LabGame
from game.systems.minigames.calibracion import (
    ChoosingSystem,
    DriftSystem,
    LockSystem,
    TurningSystem,
    tune_in_signal,
)


class Calibracion(LabGame):
    id = "calibracion"
    set_up = staticmethod(tune_in_signal)

    @property
    def exercise(self) -> Calibration:
        return calibration()

    def work(self) -> list[System]:
        return [ChoosingSystem(), TurningSystem(), DriftSystem(), LockSystem()]

    def apparatus(self) -> list[Component]:
        return [Magnetometer(), Reference(), Lock()]


GAME = Calibracion

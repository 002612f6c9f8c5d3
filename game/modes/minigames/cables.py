"""Cables: reconnect the carbon-14 equipment against the clock."""

from game.components.minigames.cables import Loom, Pliers
from game.content.minigames.cables import Wiring, wiring
from game.engine.component import Component
from game.engine.world import System
from game.modes.minigames.lab import LabGame
from game.systems.minigames.cables import (
    PluggingSystem,
    ReachingSystem,
    RecoverySystem,
    ShortCircuitSystem,
    tangle_cables,
)


class Cables(LabGame):
    id = "cables"
    set_up = staticmethod(tangle_cables)

    @property
    def exercise(self) -> Wiring:
        return wiring()

    def work(self) -> list[System]:
        return [RecoverySystem(), ReachingSystem(), PluggingSystem(), ShortCircuitSystem()]

    def apparatus(self) -> list[Component]:
        return [Loom(), Pliers()]


GAME = Cables

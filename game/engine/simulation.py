"""What a mode offers its callers, whatever its rules."""

from game.engine.snapshot import Snapshot
from game.engine.world import World


class Simulation:
    """A deep copy or a pickle is a simulation of its own, which carries on from the same tick."""

    world: World

    @property
    def tick(self) -> int:
        return self.world.tick

    def snapshot(self) -> Snapshot:
        """The whole state. It may be restored any number of times."""
        return self.world.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        self.world.restore(snapshot)

    def checksum(self) -> str:
        """Equal for equal states, in any process. Effects and the HUD do not count."""
        return self.world.checksum()

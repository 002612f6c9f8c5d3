"""This module has the interface that every mode shares."""

from game.engine.snapshot import Snapshot
from game.engine.world import World


class Simulation:
    """A simulation wraps a world. A deep copy or a pickle is independent, and continues from that tick."""

    world: World

    @property
    def tick(self) -> int:
        """This is the number of ticks played so far."""
        return self.world.tick

    def snapshot(self) -> Snapshot:
        """This returns an immutable copy of the whole state, which `restore` accepts any number of times."""
        return self.world.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        """This returns the simulation to `snapshot`. Components become new objects, so fetch them again."""
        self.world.restore(snapshot)

    def checksum(self) -> str:
        """This returns a hash of the state, as 16 hex digits. Equal states give equal hashes in any process.

        Cosmetic components, such as effects and the HUD, are left out.
        """
        return self.world.checksum()

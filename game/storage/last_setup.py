"""The duel and the arcade run that were last set up."""

from pathlib import Path

from game.engine.data import Record
from game.storage.kept_file import KeptFile, encode_record, read_record
from game.storage.notices import Notices

VERSION = 1


class LastSetup(Record, frozen=True):
    """Each string is an id, which may be of something that has since been removed.

    `picks` are the classes last picked. They are kept while `with_classes` is off. `cpu` is the level last
    fought, which the title card offers.
    """

    players: tuple[str, str] = ("human", "normal")
    rules: str = "classic"
    with_classes: bool = False
    picks: tuple[str, str] | None = None
    arena: str | None = None
    mods: tuple[str, ...] = ()
    cpu: str = "easy"
    arcade_rules: str = "classic"
    arcade_classes: bool = False
    arcade_difficulty: str = "normal"


def read_last_setup(path: Path) -> LastSetup:
    """Changes nothing on disk. Raises DamagedError."""
    return read_record(path, LastSetup, VERSION)


class LastSetupFile(KeptFile):
    """Of two copies of the game, the later to save has its way."""

    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__(path, notices)
        self.setup = self.read(read_last_setup) or LastSetup()

    def save(self, setup: LastSetup) -> None:
        if setup != self.setup:
            self.setup, self.has_unsaved_changes = setup, True
            self.flush()

    def merged(self) -> bytes:
        self.read(read_last_setup)  # which finds out whether it may be written over
        return encode_record(self.setup, VERSION)

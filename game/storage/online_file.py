"""What online play remembers: the player's choices, and recent rivals. It never holds a join code."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game.engine.data import Record
from game.net.transport import DEFAULT_PORT, EVERYWHERE, HIGHEST_PORT, LONGEST_DELAY
from game.storage.kept_file import KeptFile, encode_record, read_record
from game.storage.notices import Notices

VERSION = 1
MOST_RIVALS = 5


class RecentRival(Record, frozen=True):
    name: str
    address: str


class Online(Record, frozen=True):
    """`delay` is in ticks, or None to choose it from the ping. The newest of `rivals` is first."""

    name: str = ""
    delay: Annotated[int, Meta(ge=0, le=LONGEST_DELAY)] | None = None
    port: Annotated[int, Meta(ge=1, le=HIGHEST_PORT)] = DEFAULT_PORT
    bind: str = EVERYWHERE
    rivals: tuple[RecentRival, ...] = ()


def read_online(path: Path) -> Online:
    """Changes nothing on disk. Raises DamagedError."""
    return read_record(path, Online, VERSION)


class OnlineFile(KeptFile):
    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__(path, notices)
        self.choices = self.read(read_online) or Online()
        self._changes: dict[str, Any] = {}

    def change(self, **changes: Any) -> None:
        self.choices = msgspec.structs.replace(self.choices, **changes)
        self._changes, self.has_unsaved_changes = self._changes | changes, True
        self.flush()

    def remember(self, rival: RecentRival) -> None:
        others = (other for other in self.choices.rivals if other.address != rival.address)
        self.change(rivals=(rival, *others)[:MOST_RIVALS])

    def merged(self) -> bytes:
        """Another copy's changes to the other fields are kept."""
        merged = msgspec.structs.replace(self.read(read_online) or self.choices, **self._changes)
        return encode_record(merged, VERSION)

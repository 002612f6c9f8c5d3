"""Recent matches, kept by themselves, and those that the player has pinned."""

import contextlib
import itertools
import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.players.recording import Recording, RecordingError
from game.storage import replay_file
from game.storage.files import write_atomically
from game.storage.notices import Notices

RECENT = 20  # unpinned replays kept
OWN_NAME = re.compile(r"(\d+)-(\d{8}-\d{6})\.replay")
STAMP = "%Y%m%d-%H%M%S"


class Entry(NamedTuple):
    """`recording` is None if the file cannot be read."""

    path: Path
    pinned: bool
    recording: Recording | None

    @property
    def title(self) -> str:
        with contextlib.suppress(ValueError):
            if named := OWN_NAME.fullmatch(self.path.name):
                return datetime.strptime(named[2], STAMP).strftime("%Y-%m-%d %H:%M")
        return self.path.stem[:20]


class ReplayShelf:
    """Files are numbered, so that their order survives a change of the clock."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folders = {False: folder, True: folder / "pinned"}
        self._notices = notices

    def paths(self) -> list[Path]:
        """The pinned ones, then the rest; the newest of each first."""
        return [*self._paths(pinned=True), *self._paths(pinned=False)]

    def entries(self) -> list[Entry]:
        return [Entry(path, path.parent == self._folders[True], _peek(path)) for path in self.paths()]

    def add(self, recording: Recording) -> None:
        with self._notices.writing():
            self._folders[False].mkdir(parents=True, exist_ok=True)
            number = max(map(_number_of, self.paths()), default=0) + 1
            name = f"{number:05d}-{datetime.now().strftime(STAMP)}.replay"
            write_atomically(self._folders[False] / name, replay_file.encode(recording))
            # Only what the game wrote and can still read is ever deleted.
            for old in [path for path in self._paths(pinned=False) if _number_of(path)][RECENT:]:
                if _peek(old):
                    old.unlink()

    def set_pinned(self, entry: Entry, pinned: bool) -> Entry:
        """The entry as it now is, which is as it was if the file could not be moved."""
        with self._notices.writing():
            folder = self._folders[pinned]
            folder.mkdir(parents=True, exist_ok=True)
            names = (folder / f"{entry.path.stem}{'+' * copy}.replay" for copy in itertools.count())
            return Entry(
                entry.path.rename(next(name for name in names if not name.exists())), pinned, entry.recording
            )
        return entry

    def _paths(self, *, pinned: bool) -> list[Path]:
        try:
            paths = [path for path in self._folders[pinned].glob("*.replay") if path.is_file()]
        except OSError:
            return []
        return sorted(paths, key=lambda path: (-_number_of(path), path.name))


def _number_of(path: Path) -> int:
    named = OWN_NAME.fullmatch(path.name)
    return int(named[1]) if named else 0


def _peek(path: Path) -> Recording | None:
    try:
        return replay_file.peek(path)
    except RecordingError:
        return None

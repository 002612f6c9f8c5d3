"""Recent matches, kept by themselves, and those that the player has pinned."""

import contextlib
import itertools
import re
from collections import deque
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.players.recording import Recording, RecordingError
from game.storage import replay_file
from game.storage.files import move_to_new, write_new
from game.storage.notices import Notice, Notices

RECENT = 20  # unpinned replays kept
OWN_NAME = re.compile(r"(\d+)-(\d{8}-\d{6})\.replay")
STAMP = "%Y%m%d-%H%M%S"


class Entry(NamedTuple):
    """`recording` is None if the file cannot be read, or has not been."""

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
        self._unsaved: deque[Recording] = deque(maxlen=RECENT)

    @property
    def folders(self) -> list[Path]:
        return list(self._folders.values())

    def paths(self) -> list[Path]:
        """The pinned ones, then the rest; the newest of each first."""
        return [*self._paths(pinned=True), *self._paths(pinned=False)]

    def entries(self, *, read: bool = True) -> list[Entry]:
        """Reading every recording is slow; without `read`, no file is opened."""
        return [
            Entry(path, pinned, _peek(path) if read else None)
            for pinned in (True, False)
            for path in self._paths(pinned=pinned)
        ]

    def add(self, recording: Recording) -> None:
        self._unsaved.append(recording)
        self.flush()

    def flush(self) -> None:
        """Write the matches that were added. Those that cannot be written wait for the next call."""
        with self._notices.writing():
            while self._unsaved:
                numbers = itertools.count(max(map(_number_of, self.paths()), default=0) + 1)
                names = (f"{number:05d}-{datetime.now().strftime(STAMP)}.replay" for number in numbers)
                write_new(map(self._folders[False].joinpath, names), replay_file.encode(self._unsaved[0]))
                self._unsaved.popleft()
                self._delete_the_oldest()

    def set_pinned(self, entry: Entry, pinned: bool) -> Entry:
        """The entry as it now is, which is as it was if the file could not be moved."""
        with self._notices.writing():
            folder = self._folders[pinned]
            folder.mkdir(parents=True, exist_ok=True)
            names = (folder / f"{entry.path.stem}{'+' * copy}.replay" for copy in itertools.count())
            try:
                return Entry(move_to_new(entry.path, names), pinned, entry.recording)
            except FileNotFoundError:
                if (moved := folder / entry.path.name).exists():  # by another copy of the game
                    return Entry(moved, pinned, entry.recording)
                self._notices.tell(Notice("storage.replay_gone", entry.title), f"{entry.path}: is gone")
        return entry

    def _delete_the_oldest(self) -> None:
        """Only what the game wrote and can still play is ever deleted."""
        for old in [path for path in self._paths(pinned=False) if _number_of(path)][RECENT:]:
            with contextlib.suppress(RecordingError, OSError):  # one that is in use goes next time
                if replay_file.summarise(old).header.is_complete:
                    replay_file.peek(old)  # slow, so not for those that stay
                    old.unlink()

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

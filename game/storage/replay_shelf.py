"""Recent matches, kept by themselves, and those that the player has pinned."""

import contextlib
import itertools
import re
from collections import deque
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.players.fight_recording import FightRecording
from game.players.recording import RecordingError
from game.storage import replay_file
from game.storage.files import move_to_new, write_new
from game.storage.notices import Notice, Notices
from game.storage.replay_file import AnyRecording

RECENT = 20  # unpinned duels kept, and as many fights from the Coliseum
PINNED = "pinned"
OWN_NAME = re.compile(r"(\d+)-(\d{8}-\d{6})\.replay")
STAMP = "%Y%m%d-%H%M%S"


class Entry(NamedTuple):
    """`recording` is None if the file cannot be read, or has not been."""

    path: Path
    pinned: bool
    recording: AnyRecording | None

    @property
    def title(self) -> str:
        with contextlib.suppress(ValueError):
            if named := OWN_NAME.fullmatch(self.path.name):
                return datetime.strptime(named[2], STAMP).strftime("%Y-%m-%d %H:%M")
        return self.path.stem[:20]


class ReplayShelf:
    """Files are numbered, so that their order survives a change of the clock.

    The Coliseum's have a folder of their own, so that in no release do they push a duel off the shelf.
    """

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._duels, self._fights = self._racks = folder, folder / "coliseum"
        self._notices = notices
        self._unsaved = {rack: deque[AnyRecording](maxlen=RECENT) for rack in self._racks}

    @property
    def folders(self) -> list[Path]:
        return [folder for rack in self._racks for folder in (rack, rack / PINNED)]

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

    def add(self, recording: AnyRecording) -> None:
        """A fight that is already here, such as a bout that was quit and fought again, is not added."""
        if not isinstance(recording, FightRecording):
            self._unsaved[self._duels].append(recording)
        elif not self._holds(recording):
            self._unsaved[self._fights].append(recording)
        self.flush()

    def flush(self) -> None:
        """Write the matches that were added. Those that cannot be written wait for the next call."""
        with self._notices.writing():
            for rack, unsaved in self._unsaved.items():
                while unsaved:
                    numbers = itertools.count(max(map(_number_of, self.paths()), default=0) + 1)
                    names = (f"{number:05d}-{datetime.now().strftime(STAMP)}.replay" for number in numbers)
                    write_new(map(rack.joinpath, names), replay_file.encode(unsaved[0]))
                    unsaved.popleft()
                    _delete_the_oldest(rack)

    def set_pinned(self, entry: Entry, pinned: bool) -> Entry:
        """The entry as it now is, which is as it was if the file could not be moved."""
        with self._notices.writing():
            rack = self._fights if self._fights in entry.path.parents else self._duels
            folder = rack / PINNED if pinned else rack
            folder.mkdir(parents=True, exist_ok=True)
            names = (folder / f"{entry.path.stem}{'+' * copy}.replay" for copy in itertools.count())
            try:
                return Entry(move_to_new(entry.path, names), pinned, entry.recording)
            except FileNotFoundError:
                if (moved := folder / entry.path.name).exists():  # by another copy of the game
                    return Entry(moved, pinned, entry.recording)
                self._notices.tell(Notice("storage.replay_gone", entry.title), f"{entry.path}: is gone")
        return entry

    def _holds(self, fight: FightRecording) -> bool:
        content = replay_file.encode(fight)
        for path in _newest_first(self._fights, self._fights / PINNED):
            with contextlib.suppress(OSError):
                if path.stat().st_size == len(content) and path.read_bytes() == content:
                    return True
        return fight in self._unsaved[self._fights]

    def _paths(self, *, pinned: bool) -> list[Path]:
        return _newest_first(*(rack / PINNED if pinned else rack for rack in self._racks))


def _delete_the_oldest(folder: Path) -> None:
    """Only what the game wrote and can still play is ever deleted."""
    for old in [path for path in _newest_first(folder) if _number_of(path)][RECENT:]:
        with contextlib.suppress(RecordingError, OSError):  # one that is in use goes next time
            if replay_file.summarise(old).header.is_complete:
                replay_file.peek(old)  # slow, so not for those that stay
                old.unlink()


def _newest_first(*folders: Path) -> list[Path]:
    paths = []
    for folder in folders:
        with contextlib.suppress(OSError):
            paths += [path for path in folder.glob("*.replay") if path.is_file()]
    return sorted(paths, key=lambda path: (-_number_of(path), path.name))


def _number_of(path: Path) -> int:
    named = OWN_NAME.fullmatch(path.name)
    return int(named[1]) if named else 0


def _peek(path: Path) -> AnyRecording | None:
    try:
        return replay_file.peek(path)
    except RecordingError:
        return None

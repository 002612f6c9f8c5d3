"""The lines of the story that the player has read, in any slot."""

import zlib
from pathlib import Path

from game.engine.data import Record
from game.storage.kept_file import KeptFile, encode_record, read_record
from game.storage.notices import Notices

VERSION = 1
MOST_LINES = 4000  # over twice as many as the story has, and within the limit on a file's size


class LinesRead(Record, frozen=True):
    """Each line is the CRC-32 of its Spanish text, so one that is rewritten counts as new."""

    lines: tuple[int, ...] = ()


def read_lines_read(path: Path) -> LinesRead:
    """Changes nothing on disk. Raises DamagedError."""
    return read_record(path, LinesRead, VERSION)


class LinesReadFile(KeptFile):
    """It is written only by `flush`, which keeps the lines of any other copy of the game too."""

    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__(path, notices)
        self._lines = self._on_disk()

    def __contains__(self, line: str) -> bool:
        return zlib.crc32(line.encode()) in self._lines

    def add(self, line: str) -> None:
        if line not in self:
            self._lines[zlib.crc32(line.encode())] = None
            self.has_unsaved_changes = True

    def merged(self) -> bytes:
        self._lines = self._on_disk() | self._lines
        return encode_record(LinesRead(tuple(self._lines)[-MOST_LINES:]), VERSION, indent=None)

    def _on_disk(self) -> dict[int, None]:
        return dict.fromkeys((self.read(read_lines_read) or LinesRead()).lines)

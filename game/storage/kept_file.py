"""A small file that the game reads at the start and writes as things change."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.engine.data import decode_text
from game.storage.files import read_up_to, set_aside, spare_name, write_atomically
from game.storage.notices import Notice, Notices
from game.storage.sharing import BusyError, locked

LARGEST_FILE = 64 * 1024  # bytes; real ones take under 2 KiB
DEEPEST_NESTING = 16  # real ones nest 3 deep

Table = dict[str, Any]
T = TypeVar("T")


class DamagedError(Exception):
    """The file cannot be used at all. The message says why."""


class NewerError(DamagedError):
    """A later release wrote the file, so it must be left as it is."""


class UnreadableError(DamagedError):
    """The system would not give the file's content, which may well be whole. It must be left as it is."""


def read_table(path: Path, parse: Callable[[str], object], version: int) -> tuple[Table, str]:
    """The file's entries, less its version, and its text. A missing file has none. Raises DamagedError."""
    try:
        content = read_up_to(path, LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError):
        return {}, ""
    except OSError as error:
        kind = DamagedError if os.path.isdir(path) else UnreadableError  # noqa: PTH112 (never raises)
        raise kind(f"cannot be read: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise DamagedError(f"is over the limit of {LARGEST_FILE // 1024} KiB")
    try:
        text = _text_of(content)
        _check_nesting(text)
        table = parse(text)
    except (ValueError, RecursionError) as error:
        raise DamagedError(f"is damaged: {error}") from None
    if not isinstance(table, dict):
        raise DamagedError("is damaged: it is not a table")
    written_by = table.pop("version", version)
    if isinstance(written_by, int | float) and written_by > version:
        raise NewerError(f"is from a newer Arena Doble: this one reads format {version}")
    return table, text


def read_record(path: Path, schema: type[T], version: int) -> T:
    """A JSON file, checked against its schema. Raises DamagedError."""
    try:
        return msgspec.convert(read_table(path, json.loads, version)[0], schema)
    except (msgspec.ValidationError, ValueError) as error:
        raise DamagedError(f"is damaged: {ascii(str(error))[1:-1][:200]}") from None


def encode_record(record: object, version: int, indent: int | None = 2) -> bytes:
    """The content of a file that `read_record` reads."""
    return json.dumps({"version": version, **msgspec.to_builtins(record)}, indent=indent).encode()


def read_or_give_up(
    path: Path, read: Callable[[Path], T], give_up: Callable[[DamagedError], None]
) -> T | None:
    """Damage is confirmed under the file's lock, as another copy of the game may just have replaced it."""
    try:
        return read(path)
    except (NewerError, UnreadableError) as error:
        give_up(error)
    except DamagedError:
        try:
            with locked(path):
                try:
                    return read(path)
                except DamagedError as error:
                    give_up(error)
        except BusyError:
            give_up(UnreadableError("is being written by another copy of the game"))
    return None


def _text_of(content: bytes) -> str:
    """Only ASCII has a meaning in these files, so an accent in Notepad's "ANSI" can be read as a space."""
    return re.sub("[\xa0\ufffd]", " ", re.sub("\r\n?", "\n", decode_text(content, errors="replace")))


def _check_nesting(text: str) -> None:
    """Before parsing, which takes time and stack in proportion. Strings and comments do not count."""
    text, depth = re.sub(r'"(\\.|[^"\\\n])*"?|\'[^\'\n]*\'?|#.*', "", text), 0
    for bracket in re.findall(r"[][{}]", text):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST_NESTING:
            break
    if depth > DEEPEST_NESTING or re.search(rf"(\.[^.=,\n]*){{{DEEPEST_NESTING}}}", text):
        raise DamagedError(f"nests deeper than the limit of {DEEPEST_NESTING}")


class KeptFile:
    """Merges its changes into the file as it now is, and never writes over what it could not read in full."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self.notices = notices
        self.copy_before_writing = False
        self.last_copy: Path | None = None
        self.has_unsaved_changes = False
        self._writable = True
        self._was_left_alone = False

    def merged(self) -> bytes:
        """The content to write: what `read` finds, with this copy's changes."""
        raise NotImplementedError

    def read(self, read: Callable[[Path], T]) -> T | None:
        """Returns None, having told the player, if the file cannot be used."""
        self._writable = True
        return read_or_give_up(self.path, read, self.give_up_on)

    def give_up_on(self, error: DamagedError) -> None:
        """Set a damaged file aside. One that is newer, unreadable or cannot be moved is left alone."""
        self._writable = False
        if not isinstance(error, NewerError | UnreadableError):
            with self.notices.writing():
                kept = set_aside(self.path)
                self._writable = True
                self.notices.tell(
                    Notice("notice.set_aside", kept.name), f"{self.path}: {error}; kept as {kept}"
                )
                return
        if not self._was_left_alone:
            self._was_left_alone = True
            self.notices.tell(
                Notice("notice.left_alone", self.path.name), f"{self.path}: {error}; left as it is"
            )

    def flush(self) -> None:
        """Write the unsaved changes. Those that cannot be written wait for the next call."""
        if self.has_unsaved_changes:
            with self.notices.writing(), locked(self.path):
                self.write(self.merged())

    def write(self, content: bytes) -> None:
        if not self._writable:
            return
        with self.notices.writing():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.copy_before_writing:
                self.last_copy = spare_name(self.path)
                write_atomically(self.last_copy, read_up_to(self.path))
            write_atomically(self.path, content)
            self.copy_before_writing = self.has_unsaved_changes = False

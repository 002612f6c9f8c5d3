"""A small file that the game reads at the start and writes as things change."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.engine.data import decode_text
from game.storage.files import set_aside, spare_name, write_atomically
from game.storage.notices import Notice, Notices

LARGEST_FILE = 64 * 1024  # bytes; real ones take under 2 KiB
DEEPEST_NESTING = 16  # real ones nest 3 deep

Table = dict[str, Any]
T = TypeVar("T")


class DamagedError(Exception):
    """The file cannot be used at all. The message says why."""


class NewerError(DamagedError):
    """A later release wrote the file, so it must be left as it is."""


def read_table(path: Path, parse: Callable[[str], object], version: int) -> tuple[Table, str]:
    """The file's entries, less its version, and its text. A missing file has none. Raises DamagedError."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError):
        return {}, ""
    except OSError as error:
        raise DamagedError(f"cannot be read: {error.strerror}") from None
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


def _text_of(content: bytes) -> str:
    try:
        text = decode_text(content)
    except UnicodeDecodeError:
        text = content.decode("cp1252")  # Notepad's "ANSI", which shows in a comment with an accent
    return re.sub("\r\n?", "\n", text).replace("\xa0", " ")


def _check_nesting(text: str) -> None:
    """Before parsing, which takes time and stack in proportion."""
    text, depth = re.sub("#.*", "", text), 0
    for bracket in re.findall(r"[][{}]", text):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST_NESTING:
            break
    if depth > DEEPEST_NESTING or re.search(rf"(\.[^.=,\n]*){{{DEEPEST_NESTING}}}", text):
        raise DamagedError(f"nests deeper than the limit of {DEEPEST_NESTING}")


class KeptFile:
    """Never writes over what it could not read in full."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self.notices = notices
        self.copy_before_writing = False
        self._as_last_seen = self._content()
        self._writable = True

    def give_up_on(self, error: DamagedError) -> None:
        """Set a damaged file aside. One that is newer, or cannot be moved, is left alone for good."""
        self._writable = False
        if not isinstance(error, NewerError):
            with self.notices.writing():
                kept = set_aside(self.path)
                self._writable = True
                self.notices.tell(
                    Notice("notice.set_aside", kept.name), f"{self.path}: {error}; kept as {kept}"
                )
                return
        self.notices.tell(Notice("notice.left_alone", self.path.name), f"{self.path}: {error}; left as it is")

    def write(self, content: bytes) -> None:
        if not self._writable:
            return
        with self.notices.writing():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # An editor, or another copy of the game, may have written it meanwhile.
            if (found := self._content()) and (self.copy_before_writing or found != self._as_last_seen):
                write_atomically(spare_name(self.path), self.path.read_bytes())
            write_atomically(self.path, content)
            self.copy_before_writing, self._as_last_seen = False, content

    def _content(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                return file.read(LARGEST_FILE)
        except OSError:
            return b""

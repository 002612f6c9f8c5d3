"""Recordings on disk: JSON, with a format name, a version and a seal. See docs/recordings.md."""

import codecs
import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.engine.checksum import checksum
from game.engine.data import decode_text, explain
from game.modes.duel import Duel
from game.players.recording import Recording, RecordingError, play_back

FORMAT = "arena-doble-replay"
VERSION = 1
LARGEST_FILE = 16 * 2**20  # bytes; a minute in which both sticks move on every tick takes under 1 MiB


def encode(recording: Recording) -> bytes:
    body = msgspec.json.decode(msgspec.json.encode(recording))
    return msgspec.json.encode({"format": FORMAT, "version": VERSION, **body, "seal": checksum(body)}) + b"\n"


def peek(path: Path) -> Recording:
    """A recording that has been read but not played. Raises RecordingError."""
    with _naming(path):
        return _read(path)[0]


def verify(path: Path) -> tuple[Recording, Duel]:
    """A recording, and its duel at the end. Raises RecordingError, with the file's name and the cause."""
    with _naming(path):
        recording, sealed = _read(path)
        duel = play_back(recording)
        # Last, because a divergence can say at which tick. This catches edits that change no checksum.
        if not sealed:
            raise RecordingError("was edited after it was recorded: its seal does not match")
        return recording, duel


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except RecordingError as error:
        raise RecordingError(f"{path}: {error}") from None


def _read(path: Path) -> tuple[Recording, bool]:
    """The recording, and whether its seal is whole."""
    body = _parse(_content_of(path))
    version, seal = body.pop("version", None), body.pop("seal", None)
    if type(version) is not int or version < 1:
        raise RecordingError("is damaged: it has no format version")
    if version > VERSION:
        raise RecordingError(
            f"is from a newer Arena Doble (format {version}; this one reads {VERSION}): update"
        )
    try:
        recording = msgspec.convert(body, Recording, str_keys=True)
    except msgspec.ValidationError as error:
        raise RecordingError(f"is damaged: {explain(error, body, Recording, str_keys=True)}") from None
    return recording, seal == checksum(body)


def _content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise RecordingError(f"cannot be read: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise RecordingError(f"is over {LARGEST_FILE // 2**20} MiB, too large to be a recording")
    if not content.removeprefix(codecs.BOM_UTF8).strip():
        raise RecordingError("is empty")
    return content


def _parse(content: bytes) -> dict[str, Any]:
    try:
        body = msgspec.json.decode(decode_text(content))
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        opening = f'{{"format":"{FORMAT}"'.encode()
        if FORMAT.encode() in content[:200] or opening.startswith(content):
            raise RecordingError(f"is cut short or damaged: {error}") from None
        body = None
    if not isinstance(body, dict) or body.pop("format", None) != FORMAT:
        raise RecordingError("is not an Arena Doble recording")
    return body

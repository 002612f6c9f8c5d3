"""Recordings on disk: JSON, with a format name, a version and a seal. See docs/recordings.md."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Raw

from game.engine.checksum import checksum
from game.engine.data import decode_text, explain
from game.modes.coliseum import Coliseum
from game.modes.duel import Duel
from game.players.fight_recording import FightRecording, play_back_fight
from game.players.recording import IncompatibleRecordingError, Recording, RecordingError, Run, play_back
from game.storage.files import read_up_to

FORMAT = "arena-doble-replay"
VERSION = 3
FIGHTS_SINCE = 3  # that version has only fights in the Coliseum, and the earlier ones only duels
PLAYERS_IN_1 = {"human", "easy", "normal", "hard"}
ADDED_IN_2 = ("mods", "arena", "needs")
LARGEST_FILE = 16 * 2**20  # bytes; a minute in which both sticks move on every tick takes under 1 MiB
# Parsed JSON can take 50 times its size in memory, so these are checked first.
MOST_RUNS = 400_000  # more than `encode` can fit in the largest file
LARGEST_HEADER = 2**20  # bytes besides the intents; an hour's checksums take a tenth of it
LONGEST_CAUSE = 300  # characters
QUICK_WORK = 40_000  # gladiator-ticks: all of a three against three, or a crowd's first second

AnyRecording: TypeAlias = Recording | FightRecording
R = TypeVar("R", Recording, FightRecording)


class NewerRecordingError(IncompatibleRecordingError):
    """A later release wrote the file."""


class UnreadableRecordingError(RecordingError):
    """The system would not give the file's content, which may well be whole."""


class Summary(NamedTuple):
    """A recording without its intents, and its length in ticks."""

    header: AnyRecording
    length: int


class _Outline(msgspec.Struct):
    """The fields that are looked at before anything is built from the file."""

    format: Raw = Raw(b"null")
    version: Raw = Raw(b"null")
    intents: Raw = Raw(b"null")


class _Parts(NamedTuple):
    """A file whose `fields` have been parsed, with `intents` empty among them, and whose `runs` have not."""

    fields: dict[str, Any]
    runs: bytes
    seal: object
    is_fight: bool


def encode(recording: AnyRecording) -> bytes:
    body = msgspec.json.decode(msgspec.json.encode(recording))
    if not body.get("rival"):
        body.pop("rival", None)
    if isinstance(recording, FightRecording):
        version = FIGHTS_SINCE
    elif recording.needs or recording.rival or not set(recording.players) <= PLAYERS_IN_1:
        version = 2
    else:  # then every release can open it
        version, body = 1, {name: value for name, value in body.items() if name not in ADDED_IN_2}
    return msgspec.json.encode({"format": FORMAT, "version": version, **body, "seal": checksum(body)}) + b"\n"


def summarise(path: Path) -> Summary:
    """This is quick, since the intents are skipped. Raises RecordingError."""
    with _naming(path):
        parts = _split(path)
        header = _build(parts) if parts.is_fight else _convert(parts.fields, Recording)
        return Summary(header, max(header.checksums, default=0))


def peek(path: Path) -> AnyRecording:
    """A recording that has been read but not played. Raises RecordingError."""
    with _naming(path):
        return _build(_split(path))


def check(path: Path) -> AnyRecording:
    """As `verify`, but quick: of a large fight in the Coliseum, only the start is played."""
    return _played(path, QUICK_WORK)[0]


def verify(path: Path) -> tuple[AnyRecording, Duel | Coliseum]:
    """A recording, and its fight at the end. Raises RecordingError, with the file's name and the cause."""
    return _played(path, float("inf"))


def _played(path: Path, most_work: float) -> tuple[AnyRecording, Duel | Coliseum]:
    with _naming(path):
        parts = _split(path)
        recording = _build(parts)
        if isinstance(recording, FightRecording):
            _check_seal(parts, checksum(parts.fields))  # first, since edited figures could make a tick slow
            return recording, play_back_fight(recording, most_work)
        duel = play_back(recording)
        _check_seal(parts, _seal_of(parts))  # last, because a divergence can say at which tick
        return recording, duel


def _check_seal(parts: _Parts, expected: str) -> None:
    """This catches edits that change no checksum."""
    if parts.seal != expected:
        raise RecordingError("was edited after it was recorded: its seal does not match")


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except RecordingError as error:
        error.args = (f"{path}: {str(error)[:LONGEST_CAUSE]}",)
        raise


def _split(path: Path) -> _Parts:
    content = _content_of(path)
    try:
        content = decode_text(content).encode()
        if not content.strip():
            raise RecordingError("is empty")
        outline = msgspec.json.decode(content, type=_Outline)
        version = _version_of(outline)
        if len(content) - len(outline.intents) > LARGEST_HEADER:
            raise RecordingError(f"is damaged: it has over {LARGEST_HEADER // 2**20} MiB besides its intents")
        fields: dict[str, Any] = {
            name: [] if name == "intents" else msgspec.json.decode(value)
            for name, value in msgspec.json.decode(content, type=dict[str, Raw]).items()
            if name not in ("format", "version")
        }
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        if FORMAT.encode() in content[:200] or f'{{"format":"{FORMAT}"'.encode().startswith(content):
            raise RecordingError(f"is cut short or damaged: {error}") from None
        raise RecordingError("is not an Arena Doble recording") from None
    return _Parts(fields, bytes(outline.intents), fields.pop("seal", None), version >= FIGHTS_SINCE)


def _content_of(path: Path) -> bytes:
    try:
        content = read_up_to(path, LARGEST_FILE + 1)
    except OSError as error:
        raise UnreadableRecordingError(f"cannot be read: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise RecordingError(f"is over {LARGEST_FILE // 2**20} MiB, too large to be a recording")
    return content


def _version_of(outline: _Outline) -> int:
    name, version = (
        msgspec.json.decode(raw) if len(raw) < 200 else None for raw in (outline.format, outline.version)
    )
    if name != FORMAT:
        raise RecordingError("is not an Arena Doble recording")
    if type(version) is not int or version < 1:
        raise RecordingError("is damaged: it has no format version")
    if version > VERSION:
        raise NewerRecordingError(
            f"is from a newer Arena Doble (format {version}; this one reads {VERSION}): update"
        )
    return version


def _build(parts: _Parts) -> AnyRecording:
    if parts.is_fight:
        return _convert(parts.fields, FightRecording)
    _convert(parts.fields, Recording)  # a fault here is found before the intents take their memory
    if parts.runs.count(b"{") > 2 * MOST_RUNS:  # a run has two intents
        raise RecordingError(f"is damaged: it has over {MOST_RUNS:,} runs of intents")
    if not parts.runs.isascii() or b"\\" in parts.runs:  # one wide character would quadruple a long string
        raise RecordingError("is damaged: `intents` has a name that is not plain ASCII")
    try:
        runs = msgspec.json.decode(parts.runs, type=list[Run])
    except msgspec.ValidationError as error:
        problem, _, place = str(error).rpartition(" - at `$") if "`$" in str(error) else (error, "", "")
        raise RecordingError(f"is damaged: intents{place.removesuffix('`')}: {problem}") from None
    return _convert(parts.fields | {"intents": runs}, Recording)


def _convert(fields: dict[str, Any], kind: type[R]) -> R:
    try:
        return msgspec.convert(fields, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise RecordingError(f"is damaged: {explain(error, fields, kind, str_keys=True)}") from None


def _seal_of(parts: _Parts) -> str:
    """The `checksum` of the fields as they are written, taken a run at a time to spare memory."""
    before, key, after = _canonical(msgspec.json.encode(parts.fields)).partition(b'"intents":[')
    digest = hashlib.blake2b(before + key, digest_size=8)
    for number, run in enumerate(msgspec.json.decode(parts.runs, type=list[Raw])):
        digest.update(b"," * bool(number) + _canonical(bytes(run)))
    digest.update(after)
    return digest.hexdigest()


def _canonical(text: bytes) -> bytes:
    value = json.loads(text, parse_float=lambda digits: int(n) if (n := float(digits)).is_integer() else n)
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()

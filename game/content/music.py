"""Instruments and tracks: `data/music.toml` and `data/music/`, and the notation of their patterns."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.content.sounds import Gain, Layers, Level
from game.engine.data import DATA_FOLDER, Record, Share, load, load_all, merged
from game.engine.errors import DataError

BEATS_A_BAR = 4
SILENT_BAR = "_"
STROKES = {"x": 1.0, "o": 0.5}
NOTE_NAME = re.compile(r"([A-G])([#b]?)([0-8])")
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"#": 1, "b": -1, "": 0}


class Note(NamedTuple):
    """Times are beats. `chord` is in semitones from A4, the note at which instruments are written."""

    start: float
    length: float
    chord: tuple[int, ...]
    force: float


class Instrument(Record, frozen=True):
    layers: Layers
    sustains: bool = False  # whether each layer holds for the length of the note


class Part(Record, frozen=True):
    instrument: str
    gain: Gain
    patterns: dict[str, str]
    order: str
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    reverb: Share = 0.0
    echo: Share = 0.0
    pump: Share = 0.0  # how far it dips on each beat, to let the kick through
    wide: bool = False

    def __post_init__(self) -> None:
        for name in self.order.split():
            if name != SILENT_BAR and name not in self.patterns:
                raise ValueError(f"`order` names `{name}`, which is not in `patterns`")
        if not self.notes():
            raise ValueError("`order` plays no note")

    def bars(self) -> list[str]:
        patterns = {**self.patterns, SILENT_BAR: "."}
        return [bar for name in self.order.split() for bar in patterns[name].split("|")]

    def notes(self) -> list[Note]:
        """One pass through `order`."""
        notes: list[Note] = []
        sounding = False
        for start, length, mark in _marks(self.bars()):
            if mark == "-":
                if not sounding:
                    raise ValueError("`-` must follow a note")
                notes[-1] = notes[-1]._replace(length=notes[-1].length + length)
            elif mark in STROKES:
                notes.append(Note(start, length, (0,), STROKES[mark]))
            elif mark != ".":
                notes.append(Note(start, length, tuple(map(_semitones, mark.split("+"))), 1.0))
            sounding = mark != "."
        return notes


class Track(Record, frozen=True):
    tempo: Annotated[float, Meta(ge=40, le=300)]
    bars: Annotated[int, Meta(ge=1, le=128)]
    level: Level
    parts: Annotated[dict[str, Part], Meta(min_length=1)]
    room: Annotated[float, Meta(ge=0.05, le=4)] = 1.5

    def __post_init__(self) -> None:
        for name, part in self.parts.items():
            if self.bars % (count := len(part.bars())):
                raise ValueError(f"part `{name}` has {count} bars, which do not divide {self.bars}")


class Music(Record, frozen=True):
    instruments: dict[str, Instrument]
    tracks: dict[str, Track]

    def __post_init__(self) -> None:
        for title, track in self.tracks.items():
            for name, part in track.parts.items():
                if part.instrument not in self.instruments:
                    raise ValueError(f"tracks.{title}.parts.{name}: no instrument is `{part.instrument}`")


def _marks(bars: list[str]) -> Iterator[tuple[float, float, str]]:
    """Each mark with its start and length. The marks of a bar share it evenly."""
    for number, bar in enumerate(bars):
        marks = bar.split()
        # Any other count is far more often a slip than a rhythm.
        if not marks or 96 % len(marks):
            raise ValueError(f"the bar `{bar.strip()}` has {len(marks)} marks, which do not divide 96")
        length = BEATS_A_BAR / len(marks)
        for place, mark in enumerate(marks):
            yield number * BEATS_A_BAR + place * length, length, mark


def _semitones(name: str) -> int:
    match = NOTE_NAME.fullmatch(name)
    if match is None:
        raise ValueError(f"`{name}` is not a note such as C4, F#3 or Bb2")
    letter, accidental, octave = match.groups()
    return SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) - 4)


class MusicFile(Record, frozen=True):
    instruments: dict[str, Instrument] = {}
    tracks: dict[str, Track] = {}


@cache
def music() -> Music:
    """A track may use the instruments of any file. Raises DataError."""
    files = {"../music": load("music.toml", MusicFile), **load_all("music", MusicFile)}
    instruments = merged("music", {name: file.instruments for name, file in files.items()})
    try:
        return Music(instruments, merged("music", {name: file.tracks for name, file in files.items()}))
    except ValueError as error:
        raise DataError(f"{DATA_FOLDER / 'music'}: {error}") from None

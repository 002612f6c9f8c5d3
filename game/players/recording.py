"""A match as its set-up and its intents, with checksums to prove that it plays back the same."""

import itertools
from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from game.components import IDLE, Intent
from game.content.figures import TICK_RATE, Figures, ticks
from game.engine.data import Record
from game.engine.errors import UserError
from game.modes.duel import Duel


class RecordingError(UserError):
    """A recording cannot be read, or does not play back as it was recorded."""


class Run(Record, frozen=True, array_like=True):
    """Consecutive ticks with the same two intents."""

    ticks: Annotated[int, msgspec.Meta(ge=1)]
    p1: Intent
    p2: Intent


class Recording(Record, frozen=True):
    """`checksums` has one for tick 0, one for each whole second and one for the last tick."""

    seed: int
    rules: Literal["classic"]
    classes: None
    figures: Figures
    intents: list[Run]
    checksums: dict[int, str]

    def __post_init__(self) -> None:
        if self.length > ticks(self.figures.match.lasts):
            raise ValueError("`intents` has more ticks than the match lasts")

    @property
    def length(self) -> int:
        return sum(run.ticks for run in self.intents)

    def each_tick(self) -> Iterator[tuple[Intent, Intent]]:
        for run in self.intents:
            yield from itertools.repeat((run.p1, run.p2), run.ticks)


class Recorder:
    """Steps a duel from its tick 0, and keeps its intents up to the result."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self._intents: list[tuple[Intent, Intent]] = []
        self._checksums = {0: duel.checksum()}

    def step(self, p1: Intent, p2: Intent) -> None:
        was_running = self.duel.result is None
        self.duel.step(p1, p2)
        if was_running:
            self._intents.append((p1, p2))
            if self.duel.tick % TICK_RATE == 0 or self.duel.result:
                self._checksums[self.duel.tick] = self.duel.checksum()

    @property
    def has_input(self) -> bool:
        return any(pair != (IDLE, IDLE) for pair in self._intents)

    def recording(self) -> Recording:
        runs = [Run(len(list(same)), *pair) for pair, same in itertools.groupby(self._intents)]
        checksums = dict(self._checksums)
        checksums.setdefault(len(self._intents), self.duel.checksum())
        return Recording(self.duel.seed, "classic", None, self.duel.figures, runs, checksums)


def play_back(recording: Recording) -> Duel:
    """The duel at the recording's last tick. Raises RecordingError at the first checksum that differs."""
    duel = Duel(recording.seed, figures=recording.figures)
    length = recording.length
    _compare(duel, recording)
    for p1, p2 in recording.each_tick():
        duel.step(p1, p2)
        if duel.tick % TICK_RATE == 0 or duel.tick == length:
            _compare(duel, recording)
    return duel


def _compare(duel: Duel, recording: Recording) -> None:
    if duel.tick not in recording.checksums:
        raise RecordingError(f"has no checksum for tick {duel.tick}; it was cut or edited")
    if duel.checksum() != recording.checksums[duel.tick]:
        raise RecordingError(f"diverges at tick {duel.tick}: the match played back is not the one recorded")

"""The best results in the arcade."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.engine.data import Amount, Count, Record
from game.storage.kept_file import KeptFile, encode_record, read_record

VERSION = 2
"""Format 2 adds `scores`, so a file of format 1 is read as one that has none yet."""


class Win(Record, frozen=True):
    seconds: Amount
    hp: Amount


class Best(Record, frozen=True):
    """The highest score, and the most rivals beaten. They may come from different runs."""

    score: Annotated[int, msgspec.Meta(ge=0, le=10**12)] = 0
    beaten: Count = 0


def board_name(rules: str, with_classes: bool, difficulty: str) -> str:
    return f"{rules}/{'classes' if with_classes else 'plain'}/{difficulty}"


class Results(Record, frozen=True, omit_defaults=True):
    """The best runs, by `board_name`, and the quickest win over each rival under the classic rules.

    `ladder_seconds` is the quickest climb of 0.1's ladder of six, defeats included.
    """

    wins: dict[str, Win] = {}
    ladder_seconds: Amount | None = None
    with_classes: "Results | None" = None
    scores: dict[str, Best] = {}

    def ladder(self, with_classes: bool) -> "Results":
        """The results of the classic ladder alone, or of the one fought with classes."""
        return (self.with_classes or Results()) if with_classes else Results(self.wins, self.ladder_seconds)

    def with_book(self, book: "Results", with_classes: bool) -> "Results":
        if with_classes:
            return Results(self.wins, self.ladder_seconds, book, self.scores)
        return Results(book.wins, book.ladder_seconds, self.with_classes, self.scores)

    def with_win(self, rival: str, win: Win) -> "Results":
        best = min(self.wins.get(rival, win), win, key=lambda result: (result.seconds, -result.hp))
        return Results({**self.wins, rival: best}, self.ladder_seconds)

    def with_ladder(self, seconds: float) -> "Results":
        return Results(self.wins, min(seconds, self.ladder_seconds or seconds))

    def with_score(self, board: str, run: Best) -> "Results":
        before = self.scores.get(board, run)
        best = Best(max(before.score, run.score), max(before.beaten, run.beaten))
        return msgspec.structs.replace(self, scores={**self.scores, board: best})

    def with_best_of(self, other: "Results") -> "Results":
        best = self.ladder(False)
        for rival, win in other.wins.items():
            best = best.with_win(rival, win)
        if other.ladder_seconds is not None:
            best = best.with_ladder(other.ladder_seconds)
        classes = other.with_classes and self.ladder(True).with_best_of(other.with_classes)
        best = Results(best.wins, best.ladder_seconds, classes or self.with_classes, self.scores)
        for board, run in other.scores.items():
            best = best.with_score(board, run)
        return best


def read_results(path: Path) -> Results:
    """Changes nothing on disk. Raises DamagedError."""
    return read_record(path, Results, VERSION)


class ResultsFile(KeptFile):
    best = Results()
    """The best of all that has been read or saved."""

    def load(self) -> Results:
        self.best = (self.read(read_results) or Results()).with_best_of(self.best)
        return self.best

    def save(self, results: Results) -> None:
        self.best, self.has_unsaved_changes = self.best.with_best_of(results), True
        self.flush()

    def merged(self) -> bytes:
        return encode_record(self.load(), VERSION)

"""The best results in the arcade."""

import json
from pathlib import Path

import msgspec

from game.engine.data import Amount, Record
from game.storage.kept_file import DamagedError, KeptFile, read_record

VERSION = 1


class Win(Record, frozen=True):
    seconds: Amount
    hp: Amount


class Results(Record, frozen=True):
    """The quickest win over each rival, and the quickest climb of the whole ladder, defeats included."""

    wins: dict[str, Win] = {}
    ladder_seconds: Amount | None = None
    with_classes: "Results | None" = None

    def ladder(self, with_classes: bool) -> "Results":
        """The results of the classic ladder alone, or of the one fought with classes."""
        return (self.with_classes or Results()) if with_classes else Results(self.wins, self.ladder_seconds)

    def with_book(self, book: "Results", with_classes: bool) -> "Results":
        if with_classes:
            return Results(self.wins, self.ladder_seconds, book)
        return Results(book.wins, book.ladder_seconds, self.with_classes)

    def with_win(self, rival: str, win: Win) -> "Results":
        best = min(self.wins.get(rival, win), win, key=lambda result: (result.seconds, -result.hp))
        return Results({**self.wins, rival: best}, self.ladder_seconds)

    def with_ladder(self, seconds: float) -> "Results":
        return Results(self.wins, min(seconds, self.ladder_seconds or seconds))


def read_results(path: Path) -> Results:
    """Changes nothing on disk. Raises DamagedError."""
    return read_record(path, Results, VERSION)


class ResultsFile(KeptFile):
    def load(self) -> Results:
        try:
            return read_results(self.path)
        except DamagedError as error:
            self.give_up_on(error)
            return Results()

    def save(self, results: Results) -> None:
        self.write(json.dumps({"version": VERSION, **msgspec.to_builtins(results)}, indent=2).encode())

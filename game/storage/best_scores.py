"""The best score in each mini-game."""

from pathlib import Path

from game.engine.data import Record
from game.storage.kept_file import KeptFile, encode_record, read_record
from game.storage.notices import Notices

VERSION = 1


class Scores(Record, frozen=True):
    """By id, and after a slash the branch, if the game has any."""

    best: dict[str, int] = {}


def read_scores(path: Path) -> Scores:
    """Changes nothing on disk. Raises DamagedError."""
    return read_record(path, Scores, VERSION)


class ScoresFile(KeptFile):
    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__(path, notices)
        self._best: dict[str, int] = {}
        self._take_in_the_file()

    def best(self, game: str, branch: str = "") -> int | None:
        return self._best.get(_name_of(game, branch))

    def best_of_any_branch(self, game: str) -> int | None:
        return max(
            (score for name, score in self._best.items() if name.partition("/")[0] == game), default=None
        )

    def offer(self, game: str, branch: str, score: int) -> bool:
        """Keeps it if it is the best so far, and returns whether it is."""
        if score <= (self.best(game, branch) or 0):
            return False
        self._best[_name_of(game, branch)], self.has_unsaved_changes = score, True
        self.flush()
        return self.best(game, branch) == score

    def merged(self) -> bytes:
        self._take_in_the_file()
        return encode_record(Scores(self._best), VERSION)

    def _take_in_the_file(self) -> None:
        for name, score in (self.read(read_scores) or Scores()).best.items():
            self._best[name] = max(score, self._best.get(name, score))


def _name_of(game: str, branch: str) -> str:
    return f"{game}/{branch}" if branch else game

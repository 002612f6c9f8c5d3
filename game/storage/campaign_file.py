"""The Coliseum's campaign: the latest run as it stands, and the best finished ones."""

from collections.abc import Iterable
from pathlib import Path

from game.engine.data import Record
from game.modes.campaign.run import Run
from game.storage.kept_file import DamagedError, KeptFile, encode_record, read_record
from game.storage.notices import Notice, Notices
from game.storage.sharing import locked

VERSION = 1
BEST_KEPT = 5


class Saved(Record, frozen=True):
    run: Run | None = None
    best: list[Run] = []


def read_campaign(path: Path) -> Saved:
    """Changes nothing on disk. Raises DamagedError."""
    saved = read_record(path, Saved, VERSION)
    for run in filter(None, [saved.run, *saved.best]):
        if fault := _fault_in(run):
            raise DamagedError(f"is damaged: {fault}")
    return saved


def _fault_in(run: Run) -> str | None:
    """What no play could have led to, under any tuning."""
    teams, everyone = (run.team, run.rival.team), (*run.team, *run.offers, *run.rival.team)
    faults = {
        "a run cannot go on with no lives": not (run.lives or run.is_over),
        "a team is empty": not run.rival.team or (not run.team and run.phase != "camp"),
        "two gladiators share a cell": any(len({each.cell for each in team}) < len(team) for team in teams),
        "a name cannot be shown": not all((member.name + member.kind).isprintable() for member in everyone),
    }
    return next((fault for fault, holds in faults.items() if holds), None)


def ranked(runs: Iterable[Run]) -> list[Run]:
    """The best of the finished runs: by bouts won, then lives, then gold left."""
    finished = dict.fromkeys(run for run in runs if run.is_over)
    return sorted(finished, key=lambda run: (-run.bouts_won, -run.lives, -run.gold))[:BEST_KEPT]


class CampaignFile(KeptFile):
    """Every choice is saved, so when two copies of the game share a run, the file always has the real one.

    A choice made on a state that the file has left behind is dropped, and this copy takes up the file's run.
    """

    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__(path, notices)
        self.run: Run | None = None
        self.best: list[Run] = []
        self._in_file: Run | None = None
        self._is_ahead = False  # of the file, by more than the latest choice
        self._was_refitted = False  # the run in the file was saved under another tuning

    def refresh(self) -> None:
        """Take up what the file now holds, unless this copy has progress that it could not write."""
        found = self._read_run()
        if found and not self.has_unsaved_changes:
            self.run = self._in_file = found

    def keep(self, run: Run) -> bool:
        """Returns False if another copy has moved the run on. `self.run` is then that copy's."""
        self.run, self._is_ahead, self.has_unsaved_changes = run, self.has_unsaved_changes, True
        self.flush()
        self._is_ahead = self.has_unsaved_changes
        self.best = ranked([*self.best, self.run])
        return self.run == run

    def flush(self) -> None:
        if not self.has_unsaved_changes:
            return
        with self.notices.writing(), locked(self.path):
            found = self._read_run()
            has_moved_on = found not in (None, self._in_file, self.run)
            if has_moved_on and not self._is_ahead:
                self.run, self._in_file, self.has_unsaved_changes = found, found, False
                self.notices.tell(
                    Notice("campaign.moved_on"), f"{self.path}: another copy has moved the run on"
                )
                return
            would_lose_something = has_moved_on or self._was_refitted or bool(found and found.missing_classes)
            self.last_copy, self.copy_before_writing = None, would_lose_something
            self.write(self.merged())
            if not self.has_unsaved_changes:
                self._in_file = self.run
            if kept := self.last_copy:
                self.notices.tell(
                    Notice("storage.kept_aside", kept.name), f"{self.path}: its run is kept as {kept}"
                )

    def merged(self) -> bytes:
        saved = Saved(self.run, ranked([*self.best, *filter(None, [self.run])]))
        return encode_record(saved, VERSION, indent=None)

    def _read_run(self) -> Run | None:
        saved = self.read(read_campaign) or Saved()
        self.best = ranked([*saved.best, *self.best])
        run = saved.run and saved.run.refitted()
        self._was_refitted = run != saved.run and not (run and run.is_over)
        return run if run == saved.run or self._was_refitted else None  # a finished one lives on in `best`

"""The story's save slots. Each keeps the save before its latest too."""

import contextlib
import itertools
import json
import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from game.components.story.progress import Progress
from game.content.story.book import CONFLICTS, INTRO, MAP, book
from game.content.texts import Language
from game.engine.data import Record
from game.engine.errors import UserError
from game.modes.adventure import Bookmark
from game.storage.files import read_up_to, set_aside, write_atomically
from game.storage.kept_file import DamagedError, NewerError, UnreadableError, read_or_give_up, read_record
from game.storage.notices import Notice, Notices
from game.storage.sharing import locked
from game.systems.story.facts import max_hp

VERSION = 1
SLOTS = (1, 2, 3)
SLOT_NAME = re.compile(r"([1-9][0-9]*)(\.before)?\.json")


class Save(Record, frozen=True):
    """`number` is higher than that of any save, in any slot, written before it."""

    bookmark: Bookmark
    language: Language
    number: int = 0


class Slot(NamedTuple):
    """An `earlier` save stands in for one that was damaged. A `barred` slot is never written to."""

    state: Literal["empty", "saved", "earlier", "barred"]
    save: Save | None = None


def read_save(path: Path) -> Save:
    """Changes nothing on disk. Raises DamagedError."""
    save = read_record(path, Save, VERSION)
    progress, story = save.bookmark.progress, book()
    levels = [*progress.levels_open, *progress.levels_done, *filter(None, [progress.last_level])]
    for kind, names, known in (
        ("place", [save.bookmark.place], {INTRO, MAP, *story.atlas}),
        ("level", levels, story.levels()),
        ("item", progress.items, story.items),
        ("companion", progress.companions, story.companions),
        ("quest", progress.quests, story.quests),
        ("conflict", progress.settled, CONFLICTS),
    ):
        if unknown := set(names) - set(known):
            raise DamagedError(f"is damaged: there is no {kind} {min(unknown)[:40]!a}")
    _mend(progress)
    return save


def _mend(progress: Progress) -> None:
    """Put right what no play could have led to, but is no reason to give a save up."""
    for field in msgspec.structs.astuple(progress):
        if isinstance(field, list):
            field[:] = dict.fromkeys(field)
    progress.hp = max(1.0, min(progress.hp, max_hp(progress)))


class Saves:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder, self.notices = folder, notices
        self._told: set[Path] = set()

    def paths_of(self, slot: int) -> tuple[Path, Path]:
        """Its latest save, and the one before."""
        return self._folder / f"{slot}.json", self._folder / f"{slot}.before.json"

    def numbers(self) -> list[int]:
        """The three slots, and any more that a story has had to move to."""
        try:
            names = [SLOT_NAME.fullmatch(path.name) for path in self._folder.iterdir()]
        except OSError:
            names = []
        return sorted({*SLOTS, *(int(name[1]) for name in names if name)})

    def free_numbers(self) -> Iterator[int]:
        """The slots that have no file, without end."""
        return (slot for slot in itertools.count(1) if not any(map(os.path.lexists, self.paths_of(slot))))

    def look(self, slot: int) -> Slot:
        """A damaged file is named and set aside; one that is newer, unreadable or stuck bars its slot."""
        for is_earlier, path in enumerate(self.paths_of(slot)):
            if not os.path.lexists(path):
                continue
            if save := read_or_give_up(path, _read_if_there, partial(self._give_up_on, path)):
                return Slot("earlier" if is_earlier else "saved", save)
            if os.path.lexists(path):
                return Slot("barred")
        return Slot("empty")

    def write(self, slot: int, bookmark: Bookmark, language: Language) -> bool:
        """Returns whether it is kept. A failure is told every time, and leaves the old save whole."""
        with self.reporting_failure():
            self.put(slot, Save(bookmark, language))
            return True
        return False

    def put(self, slot: int, save: Save, *, keep_latest: bool = True) -> None:
        """With `keep_latest`, the replaced save becomes the earlier one. Raises UserError or OSError."""
        latest, before = self.paths_of(slot)
        with locked(latest):
            slots = {number: self.look(number) for number in {*self.numbers(), slot}}
            number = max((each.save.number for each in slots.values() if each.save), default=0)
            if slots[slot] == Slot("saved", Save(save.bookmark, save.language, number)):
                return
            if slots[slot].state == "barred":
                raise UserError(f"{latest}: is not this game's to write over")
            self._folder.mkdir(parents=True, exist_ok=True)
            if slots[slot].state == "saved" and (keep_latest or not before.exists()):
                write_atomically(before, read_up_to(latest))
            table = {"version": VERSION, **msgspec.to_builtins(save), "number": number + 1}
            write_atomically(latest, json.dumps(table, indent=1).encode())

    @contextlib.contextmanager
    def reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except (UserError, OSError) as error:
            self.notices.failed_writes += 1
            self.notices.tell(Notice("story.not_saved"), f"{error}. The story was not saved.")

    def _give_up_on(self, path: Path, error: DamagedError) -> None:
        if not isinstance(error, NewerError | UnreadableError):
            with contextlib.suppress(UserError):
                kept = set_aside(path)
                self.notices.tell(Notice("story.damaged", kept.name), f"{path}: {error}; kept as {kept}")
                return
        if path not in self._told:
            self._told.add(path)
            self.notices.tell(Notice("story.left_alone", path.name), f"{path}: {error}; left as it is")


def _read_if_there(path: Path) -> Save | None:
    return read_save(path) if os.path.lexists(path) else None

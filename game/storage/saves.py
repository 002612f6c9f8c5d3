"""The story's three save slots. Each keeps the save before its latest too."""

import contextlib
import json
import os
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from game.components.story.progress import Progress
from game.content.story.book import CONFLICTS, INTRO, MAP, book
from game.content.texts import Language
from game.engine.data import Record
from game.engine.errors import UserError
from game.modes.adventure import Bookmark
from game.storage.files import set_aside, write_atomically
from game.storage.kept_file import DamagedError, NewerError, read_record
from game.storage.notices import Notice, Notices
from game.systems.story.facts import max_hp

VERSION = 1
SLOTS = (1, 2, 3)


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
        self._folder, self._notices = folder, notices
        self._told: set[Path] = set()

    def paths_of(self, slot: int) -> tuple[Path, Path]:
        """Its latest save, and the one before."""
        return self._folder / f"{slot}.json", self._folder / f"{slot}.before.json"

    def look(self, slot: int) -> Slot:
        """A damaged file is named and set aside; one that is newer, or cannot be moved, bars its slot."""
        for is_earlier, path in enumerate(self.paths_of(slot)):
            if not os.path.lexists(path):
                continue
            try:
                return Slot("earlier" if is_earlier else "saved", read_save(path))
            except DamagedError as error:
                if not self._set_aside(path, error):
                    return Slot("barred")
        return Slot("empty")

    def write(self, slot: int, bookmark: Bookmark, language: Language) -> bool:
        """Returns whether it is kept. A failure is told every time, and leaves the old save whole."""
        slots, (latest, before) = {number: self.look(number) for number in SLOTS}, self.paths_of(slot)
        number = max((each.save.number for each in slots.values() if each.save), default=0)
        if slots[slot] == Slot("saved", Save(bookmark, language, number)):
            return True
        content = json.dumps(
            {"version": VERSION, **msgspec.to_builtins(Save(bookmark, language, number + 1))}, indent=1
        )
        try:
            if slots[slot].state == "barred":
                raise UserError(f"{latest}: is not this game's to write over")
            self._folder.mkdir(parents=True, exist_ok=True)
            if slots[slot].state == "saved":
                write_atomically(before, latest.read_bytes())
            write_atomically(latest, content.encode())
        except (UserError, OSError) as error:
            self._notices.tell(Notice("story.not_saved"), f"{error}. The story was not saved.")
            return False
        return True

    def _set_aside(self, path: Path, error: DamagedError) -> bool:
        if not isinstance(error, NewerError):
            with contextlib.suppress(UserError):
                kept = set_aside(path)
                self._notices.tell(Notice("story.damaged", kept.name), f"{path}: {error}; kept as {kept}")
                return True
        if path not in self._told:
            self._told.add(path)
            self._notices.tell(Notice("story.left_alone", path.name), f"{path}: {error}; left as it is")
        return False

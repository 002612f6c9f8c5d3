"""Every class that can fight: the game's own, those of installed packages, and the player's plug-ins."""

import difflib
import importlib
import importlib.util
import os
import pkgutil
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import game.fighters
from game.abilities import FighterClass
from game.content.gladiators import Kit, shared_figures
from game.engine.entry_points import entry_points
from game.engine.errors import UserError
from game.engine.home import HOME_VARIABLE, Home

ENTRY_POINTS = "arena_doble.fighters"
FILE_MODULE = "arena_doble_plug_in_"  # and then the file's name

_packages: dict[str, str] = {}
"""The name of each installed plug-in, by its top-level module."""


class UnknownClassError(UserError, ValueError):
    """No class has that name."""


class Roster:
    def __init__(self, plug_in_folder: Path) -> None:
        self.failures: dict[str, str] = {}
        """Each plug-in that could not be loaded, and why."""
        found: dict[str, FighterClass] = {}
        for module in pkgutil.iter_modules(game.fighters.__path__):
            fighter = importlib.import_module(f"game.fighters.{module.name}").FIGHTER
            found[fighter.id] = fighter
        for source, load in _plug_ins(plug_in_folder):
            try:
                fighter = _checked(load(), found)
                found[fighter.id] = fighter
            except (Exception, SystemExit) as error:  # a plug-in is any code at all
                self.failures[source] = _describe(error, source)
        self.classes = dict(sorted(found.items(), key=lambda item: (item[1].sheet.order, item[0])))

    def __getitem__(self, name: str) -> FighterClass:
        """By id, in any letter case. Raises UnknownClassError, which names the nearest ones."""
        wanted = str(name).strip().lower()
        if wanted in self.classes:
            return self.classes[wanted]
        near = difflib.get_close_matches(wanted, self.classes, n=3, cutoff=0.5)
        hint = f"Did you mean {' or '.join(near)}?" if near else f"The classes are {', '.join(self.classes)}."
        raise UnknownClassError(f"There is no class {name!r}. {hint}")

    def kit(self, names: list[str], *, in_duel: bool) -> Kit:
        return Kit(
            shared_figures(), {name: self[name].sheet.figures(in_duel=in_duel) for name in sorted(set(names))}
        )


def roster() -> Roster:
    return _roster_at(os.environ.get(HOME_VARIABLE))


@cache
def _roster_at(_home: str | None) -> Roster:
    """One for each value of the variable, because views ask often and finding the usual folders is slow."""
    return Roster(Home.usual().plug_ins)


def plug_in_behind(error: BaseException) -> str | None:
    """The plug-in whose code an error, or one of its causes, passed through last, or None.

    A file is named as "PATH, line 7", and an installed package as "NAME (PATH, line 7)".
    """
    seen: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in seen:
        for frame, line in reversed(list(traceback.walk_tb(link.__traceback__))):
            module = str(frame.f_globals.get("__name__")).partition(".")[0]
            place = f"{frame.f_code.co_filename}, line {line}"
            if module in _packages:
                return f"{_packages[module]} ({place})"
            if module.startswith(FILE_MODULE):
                return place
        seen.append(link)
        link = link.__cause__ or link.__context__
    return None


def _plug_ins(folder: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    for entry in entry_points(ENTRY_POINTS):
        if (module := re.split(r"[.:]", entry.value)[0].strip()) != "game":
            _packages[module] = entry.dist.name if entry.dist else module
        yield entry.value, entry.load
    try:
        paths = sorted(folder.glob("*.py"))
    except OSError:
        return
    for path in paths:
        if not path.name.startswith(("test_", "_", ".", "conftest")):
            yield str(path), partial(_import_file, path)


def _import_file(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(FILE_MODULE + path.stem, path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _checked(loaded: object, taken: dict[str, FighterClass]) -> FighterClass:
    fighter = getattr(loaded, "FIGHTER", loaded)
    if not isinstance(fighter, FighterClass):
        raise UserError("it has no `FIGHTER = FighterClass(...)`")
    for other in taken.values():
        if fighter.id == other.id:
            raise UserError(f"there is already a class {fighter.id!r}")
        if fighter.ability.types()[0] is other.ability.types()[0]:
            raise UserError(f"it needs a component of its own: {other.id} has that one")
    return fighter


def _describe(error: BaseException, source: str) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == source]
    kind = "" if isinstance(error, UserError) else f"{type(error).__name__}: "
    return f"line {lines[-1]}: {kind}{error}" if lines else f"{kind}{error}"

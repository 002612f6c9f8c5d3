"""Every class that can fight: the game's own, those of installed packages, and the player's plug-ins."""

import difflib
import importlib
import importlib.util
import os
import pkgutil
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import game.fighters
from game.abilities import FighterClass
from game.content.gladiators import Kit, shared_figures
from game.engine.entry_points import entry_points
from game.engine.errors import UserError
from game.engine.home import HOME_VARIABLE, Home

ENTRY_POINTS = "arena_doble.fighters"
FILE_MODULE = "arena_doble_plug_in_"  # and then the file's name
NOT_PLUG_INS = ("test_", "_", ".", "conftest")  # how the names of other files in their folder begin

T = TypeVar("T")

_packages: dict[str, str] = {}
"""The name of each installed plug-in, by its top-level module."""


class UnknownClassError(UserError, ValueError):
    """No class has that name."""


class Roster:
    def __init__(self, plug_in_folder: Path) -> None:
        self.errors: dict[str, BaseException] = {}
        """What each plug-in that could not be loaded raised."""
        self.plug_ins: list[str] = []
        """The file or entry point of each that was loaded."""
        found: dict[str, FighterClass] = {}
        for module in pkgutil.iter_modules(game.fighters.__path__):
            fighter = importlib.import_module(f"game.fighters.{module.name}").FIGHTER
            found[fighter.id] = fighter
        try:
            installed = list(_installed_plug_ins())
        except (TypeError, ValueError, OSError) as error:  # any package at all may have spoilt its list
            installed = []
            self.errors["of any installed package"] = UserError(
                f"an entry_points.txt cannot be read: {error}"
            )
        for source, load in (*installed, *_plug_in_files(plug_in_folder)):
            try:
                fighter = _checked(load(), found)
                found[fighter.id] = fighter
                self.plug_ins.append(source)
            except (Exception, SystemExit) as error:  # a plug-in is any code at all
                self.errors[source] = error
        self.failures = {source: _describe(error, source) for source, error in self.errors.items()}
        """The same errors, each in a line for the player."""
        self.classes = dict(sorted(found.items(), key=lambda item: (item[1].sheet.order, item[0])))

    def __getitem__(self, name: str) -> FighterClass:
        """By id, in any letter case. Raises UnknownClassError, which names the nearest ones."""
        wanted = str(name).strip().lower()
        if wanted in self.classes:
            return self.classes[wanted]
        for source, problem in self.failures.items():
            if wanted == _module_name(source):
                raise UnknownClassError(f"The class {name!r} could not be loaded from {source}: {problem}")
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


def blank_with_classes(kind: type[T], names: Iterable[str]) -> T:
    """An empty fight for pickle to fill. The classes are loaded first, as no import finds a plug-in file."""
    for name in names:
        roster()[name]
    return kind.__new__(kind)


def plug_in_behind(error: BaseException) -> str | None:
    """The plug-in whose code an error, or one of its causes, passed through last, or None.

    A file is named as "PATH, line 7", and an installed package as "NAME (PATH, line 7)".
    """
    seen: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in seen:
        for frame, line in reversed(list(traceback.walk_tb(link.__traceback__))):
            if frame.f_code.co_filename.startswith("<"):  # generated code, such as a dataclass's
                continue
            module = str(frame.f_globals.get("__name__")).partition(".")[0]
            place = f"{frame.f_code.co_filename}, line {line}"
            if module in _packages:
                return f"{_packages[module]} ({place})"
            if module.startswith(FILE_MODULE):
                return place
        seen.append(link)
        link = link.__cause__ or link.__context__
    return None


def describe_error(error: BaseException) -> str:
    """The error's class and message, after the plug-in behind it if there is one."""
    place = plug_in_behind(error)
    return f"the plug-in {place}, raised {_summary(error)}" if place else _summary(error)


def _module_name(source: str) -> str:
    """The name is "golem" for both ".../Golem.py" and the entry point "package.golem:FIGHTER"."""
    return Path(source.removesuffix(":FIGHTER")).name.removesuffix(".py").rpartition(".")[2].lower()


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _installed_plug_ins() -> Iterator[tuple[str, Callable[[], object]]]:
    for entry in entry_points(ENTRY_POINTS):
        if (module := re.split(r"[.:]", entry.value)[0].strip()) != "game":
            _packages[module] = entry.dist.name if entry.dist else module
        yield entry.value, entry.load


def _plug_in_files(folder: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    try:
        paths = sorted(folder.glob("*.py"))
    except OSError:
        return
    for path in paths:
        if not path.name.startswith(NOT_PLUG_INS):
            yield str(path), partial(_import_file, path)


def _import_file(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(FILE_MODULE + path.stem.replace(".", "_"), path)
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
    problem = str(error) if isinstance(error, UserError) else _summary(error)
    place = plug_in_behind(error)
    return f"{place.removeprefix(f'{source}, ')}: {problem}" if place else problem

"""This module loads plug-ins from a folder and from installed packages, and traces errors back to them."""

import contextlib
import importlib.util
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.engine.entry_points import entry_points
from game.engine.errors import UserError

FILE_MODULE = "arena_doble_plug_in_"  # and then the folder's and the file's name
NOT_PLUG_INS = ("test_", "_", ".", "conftest")  # how the names of other files in their folders begin

Loader = Callable[[], object]

names: dict[str, str] = {}
"""This maps the top-level module of a package or a mod to the name that messages use for it."""
kept: dict[str, object] = {}
"""This maps a source to what `--dev` reuses instead of running it again. None leaves the source out."""


class PlugIns:
    """This holds the outcome of loading one kind of plug-in. A source is a path or an entry point."""

    def __init__(self) -> None:
        self.plug_ins: list[str] = []
        """This lists the source of each plug-in that was loaded."""
        self.loaded: dict[str, object] = {}
        """This maps each of those sources to its module or object."""
        self.errors: dict[str, BaseException] = {}
        """This maps the source of each plug-in that failed to its exception."""

    @property
    def failures(self) -> dict[str, str]:
        """This maps the source of each plug-in that failed to a one-line message for the player."""
        return {source: _describe(error, source) for source, error in self.errors.items()}

    def failure_of(self, name: str) -> str | None:
        """This returns where and why the named plug-in failed to load, or None."""
        found = (f"{source}: {why}" for source, why in self.failures.items() if _name_of(source) == name)
        return next(found, None)

    def load_all(self, group: str, folder: Path, accept: Callable[[object], None]) -> None:
        """This passes each module or entry point to `accept`. A plug-in that raises is skipped."""
        try:
            installed = list(_installed(group))
        except (TypeError, ValueError, OSError) as error:  # any package's list may be damaged
            installed = []
            self.errors["of any installed package"] = UserError(
                f"an entry_points.txt cannot be read: {error}"
            )
        for source, load in (*installed, *_in_folder(folder)):
            try:
                if source in kept and kept[source] is None:
                    continue
                accept(loaded := kept.get(source) or load())
                self.plug_ins.append(source)
                self.loaded[source] = loaded
            except (Exception, SystemExit) as error:  # a plug-in can raise anything
                self.errors[source] = error


def plug_in_behind(error: BaseException) -> str | None:
    """This returns the last plug-in that an error, or one of its causes, passed through, or None.

    A class's file is named as "PATH, line 7", and a package or a mod as "NAME (PATH, line 7)".
    """
    seen: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in seen:
        for frame, line in reversed(list(traceback.walk_tb(link.__traceback__))):
            if frame.f_code.co_filename.startswith("<"):  # generated code, such as a dataclass's
                continue
            module = str(frame.f_globals.get("__name__")).partition(".")[0]
            place = f"{frame.f_code.co_filename}, line {line}"
            if module in names:
                return f"{names[module]} ({place})"
            if module.startswith(FILE_MODULE):
                return place
        seen.append(link)
        link = link.__cause__ or link.__context__
    return None


def describe_error(error: BaseException) -> str:
    """This returns the error's class and message, after the plug-in that caused it, if any."""
    place = plug_in_behind(error)
    return f"the plug-in {place}, raised {_summary(error)}" if place else _summary(error)


def import_file(path: Path) -> object:
    """This runs a file, or a package's folder, as a new module.

    If `import` would find it too, as in a mod's own tests, both get one module, and so the same classes.
    """
    file = path / "__init__.py" if path.is_dir() else path
    name = f"{FILE_MODULE}{path.parent.name}_{path.stem}".replace(".", "_")
    if _is_importable(path.stem, file):
        name, is_first = path.stem, path.stem not in names
        names.setdefault(name, name)
        if is_first and name in sys.modules:
            return sys.modules[name]
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None
    assert spec.loader is not None
    for stale in [each for each in sys.modules if each.startswith(f"{name}.")]:
        del sys.modules[stale]
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _is_importable(name: str, file: Path) -> bool:
    with contextlib.suppress(ValueError, OSError):
        found = importlib.util.find_spec(name) if name.isidentifier() else None
        return bool(found and found.origin and file.samefile(found.origin))
    return False


def _installed(group: str) -> Iterator[tuple[str, Loader]]:
    for entry in entry_points(group):
        if (module := re.split(r"[.:]", entry.value)[0].strip()) != "game":
            names[module] = entry.dist.name if entry.dist else module
        yield entry.value, entry.load


def _in_folder(folder: Path) -> Iterator[tuple[str, Loader]]:
    try:
        paths = sorted([*folder.glob("*.py"), *(file.parent for file in folder.glob("*/__init__.py"))])
    except OSError:
        return
    for path in paths:
        if not path.name.startswith(NOT_PLUG_INS):
            yield str(path), partial(import_file, path)


def _name_of(source: str) -> str:
    """The name is "golem" for both ".../Golem.py" and the entry point "package.golem:FIGHTER"."""
    return Path(re.sub(r":\w+$", "", source)).name.removesuffix(".py").rpartition(".")[2].lower()


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _describe(error: BaseException, source: str) -> str:
    problem = str(error) if isinstance(error, UserError) else _summary(error)
    place = plug_in_behind(error)
    return f"{place.removeprefix(f'{source}, ')}: {problem}" if place else problem

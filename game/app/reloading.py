"""`--dev`: reloads saved files in the running game, and keeps the last good version of one with a mistake."""

import contextlib
import importlib.util
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from game.abilities import FighterClass
from game.app.watcher import Watcher
from game.content.music import music
from game.content.sounds import recipes
from game.content.texts import LANGUAGES, all_lines_in
from game.engine import data, plug_ins
from game.engine.errors import UserError
from game.modding import registry
from game.roster import roster
from game.ui.inspector.debugger import explain
from game.ui.inspector.inspector import Inspector
from game.ui.inspector.migration import move_over
from game.ui.shell import Shell
from game.views.ability_sounds import ability_recipes

CACHING = ("game.content.", "game.players.", "game.systems.", "game.views.", "game.ui.")  # what data gave


def start_developing(shell: Shell, shaders: Mapping[Path, Callable[[], None]]) -> None:
    """`shaders` has their folder, if there is a window, with the function that rebuilds them."""
    shell.inspector = Inspector(shell)
    shell.inspector.on_tick = Reloader(shell.inspector, shaders).poll


class Reloader:
    def __init__(self, inspector: Inspector, shaders: Mapping[Path, Callable[[], None]]) -> None:
        self._inspector, self._shell, self._shaders = inspector, inspector.shell, shaders
        self._roots = self._find_roots()
        self._watcher = Watcher(lambda: self._roots)
        own = (data.DATA_FOLDER, *shaders)
        self._good = {
            path: path.read_bytes() for path in map(Path, self._watcher.known) if _within(path, *own)
        }
        self._refused: set[Path] = set()
        for source, problem in roster().failures.items():
            inspector.faults[Path(source)] = f"{Path(source).name}: {problem}"

    def _find_roots(self) -> list[Path]:
        home = self._shell.store.home
        roots = [data.DATA_FOLDER, *self._shaders, home.mods, home.plug_ins]
        files = [file for loaded in _plug_ins().values() for file in _files_of(loaded)]
        return [*roots, *(file for file in dict.fromkeys(files) if not _within(file, *roots))]

    def poll(self) -> None:
        """Call on each tick."""
        if changed := self._watcher.poll():
            # A change may need two files, so those that were refused are tried again beside it.
            if not (self._refused - {*changed} and self._reload([*{*changed, *self._refused}], quietly=True)):
                self._reload(changed)
            self._roots = self._find_roots()

    def _reload(self, changed: list[Path], *, quietly: bool = False) -> bool:
        inspector, texts = self._inspector, self._shell.texts
        failed = roster().errors.keys()
        name = ", ".join(sorted(path.name for path in changed))
        try:
            with contextlib.ExitStack() as undo:
                outcome = self._apply(changed, undo)
                undo.pop_all()
        except (Exception, SystemExit) as error:  # a mod is any code at all
            if not quietly:
                self._clear_faults(changed)
                self._refused |= {*changed}
                problem = explain(error)
                for folder in {path.parent for path in changed}:
                    problem = problem.replace(f"{folder}{os.sep}", "")
                problem = problem if name in problem else f"{name}: {problem}"
                inspector.faults[changed[0]] = texts("inspector.fault", problem=problem.rstrip("."))
                inspector.shown, inspector.message = True, None
            return False
        self._clear_faults([*changed, *(Path(source) for source in roster().loaded.keys() & failed)])
        for path in changed:
            if _within(path, data.DATA_FOLDER, *self._shaders):
                with contextlib.suppress(OSError):
                    self._good[path] = path.read_bytes()
        if world := self._shell.stage.world:
            world.edited = True
        inspector.say(texts(f"inspector.{outcome}", name=name))
        return True

    def _clear_faults(self, changed: list[Path]) -> None:
        self._refused -= {*changed}
        for source in [*self._inspector.faults]:
            if any(_within(path, source) for path in changed):
                del self._inspector.faults[source]

    def _apply(self, changed: list[Path], undo: contextlib.ExitStack) -> str:
        """Returns the key of what became of the fight. `undo` gets whatever puts things back as they were."""
        stage, simulation = self._shell.stage, self._shell.stage.simulation
        rebuilds = [
            rebuild for folder, rebuild in self._shaders.items() if any(_within(p, folder) for p in changed)
        ]
        is_content = not all(_within(path, *self._shaders) for path in changed)
        start = stage.rebuilt().snapshot() if simulation and is_content else None
        undo.callback(self._put_back, simulation)
        for rebuild in rebuilds:
            undo.callback(rebuild)
        undo.callback(_clear_caches)
        undo.callback(
            data.last_good.update, {path: self._good[path] for path in changed if path in self._good}
        )
        for path in changed:
            data.last_good.pop(path, None)
        for rebuild in rebuilds:
            rebuild()
        if not is_content:
            return "reloaded"
        _reload_data(changed)
        _reload_code(changed, undo)
        outcome = "reloaded" if start is None else "carried_on" if self._move_over(start) else "restarted"
        self._shell.speaker.reload({**recipes(), **ability_recipes()}, music())
        return outcome

    def _move_over(self, start: Any) -> bool:
        inspector = self._inspector
        selected = inspector.history and inspector.history.selected
        goes_on = move_over(self._shell.stage, start)
        inspector.follow(watching=inspector.shown)
        if inspector.history:
            inspector.history.selected = selected or None
        return goes_on

    def _put_back(self, simulation: Any) -> None:
        if self._shell.stage.simulation is not simulation:
            simulation.world.edited = True
            self._shell.stage.carry_on(simulation)


def _reload_data(changed: list[Path]) -> None:
    for path in changed:
        if (
            path.suffix == ".toml"
            and _within(path, data.DATA_FOLDER)
            and (path in data.schemas or path.exists())
        ):
            data.load(path, data.schemas.get(path, dict))
    in_use = [cached for cached in _caches() if cached.cache_info().currsize]
    _clear_caches()
    for cached in in_use:  # which finds what is wrong between files, before a frame does
        if cached.__module__.startswith(CACHING[0]) and not cached.__wrapped__.__code__.co_argcount:
            cached()
    for language in LANGUAGES:
        all_lines_in(language)


def _reload_code(changed: list[Path], undo: contextlib.ExitStack) -> None:
    """Run again the mods and plug-ins that own these files, and read the classes' sheets."""
    before, loaded = roster(), _plug_ins()
    stale = {
        source for source, each in loaded.items() if any(_within(path, *_files_of(each)) for path in changed)
    }
    kept = {**plug_ins.kept, **before.loaded}
    undo.callback(lambda: plug_ins.kept.update(kept))
    for source in [*kept]:
        if source in stale or any(_within(path, Path(source)) for path in changed):
            plug_ins.kept.pop(source, None)
        else:
            plug_ins.kept[source] = kept[source]
    for path in changed:
        if path.suffix == ".py":  # a .pyc goes by whole seconds and size, so it can miss a quick edit
            with contextlib.suppress(OSError):
                Path(importlib.util.cache_from_source(str(path))).unlink()
    importlib.invalidate_caches()
    own = [file for source in stale for file in _files_of(loaded[source])]
    for name, module in [*sys.modules.items()]:
        if name.startswith("game.fighters."):
            undo.callback(setattr, module, "FIGHTER", module.FIGHTER)
            old = module.FIGHTER
            vars(module)["FIGHTER"] = FighterClass(old.id, old.ability, skill=old.skill)
        elif own and _within(Path(str(getattr(module, "__dict__", {}).get("__file__"))), *own):
            undo.callback(sys.modules.__setitem__, name, sys.modules.pop(name))
    undo.callback(registry.forget())
    after = roster()
    new = {*after.loaded, *after.errors} - {*before.loaded, *before.errors}
    kept |= dict.fromkeys(new)  # if this is undone, they stay out until they are saved again
    for source, problem in after.failures.items():
        if source not in before.errors or any(_within(path, Path(source)) for path in changed):
            raise UserError(f"{source}, {problem}" if problem.startswith("line") else problem)


def _plug_ins() -> dict[str, object]:
    """The game's own mods are among them."""
    return {**registry.built_in().mods, **roster().loaded}


def _files_of(loaded: Any) -> list[Path]:
    """The files and folders of a plug-in, which is a module, a `Mod` or a `FighterClass`."""
    mod = getattr(loaded, "MOD", loaded)
    files = [*getattr(mod, "files", ())]
    module = sys.modules.get(loaded.ability.__module__) if isinstance(loaded, FighterClass) else loaded
    files += [Path(file)] if (file := getattr(module, "__file__", None)) else []
    if getattr(mod, "module", "").startswith("game.") and mod.data.arenas:
        files.append(data.DATA_FOLDER / "arena.toml")  # an arena's look is built on it
    folders = {file.parent for file in files if file.suffix == ".toml"} - {data.DATA_FOLDER}
    folders -= {file.parent for file in files if file.suffix == ".py"}  # which others may share
    return [*folders, *(file.parent if file.name == "__init__.py" else file for file in files)]


def _caches() -> Iterator[Any]:
    for name, module in [*sys.modules.items()]:
        if name.startswith(CACHING):
            found = vars(module).values()
            yield from (each for each in found if hasattr(each, "cache_clear") and each.__module__ == name)


def _clear_caches() -> None:
    for cached in _caches():
        cached.cache_clear()


def _within(path: Path, *places: Path) -> bool:
    return any(path.is_relative_to(place) for place in places)

"""Every mod that is loaded: the game's own, those of installed packages, and those in the player's folder."""

import importlib
import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar, cast

from game.content.music import Music
from game.content.sounds import Recipe
from game.engine import plug_ins
from game.engine.errors import nearest
from game.engine.home import HOME_VARIABLE, Home
from game.modding.mod import Mod
from game.modding.parts import Hook, ModError, Part

ENTRY_POINTS = "arena_doble.mods"
BUILT_IN = (
    "core",
    "versus",
    "pro",
    "classes",
    "skills",
    "training",
    "cpu",
    "styles",
    "pickups",
    "volcano",
    "arenas",
)  # in `game/mods/`

P = TypeVar("P", bound=Part)


class Registry(plug_ins.PlugIns):
    def __init__(self, first: Iterable[Mod] = ()) -> None:
        super().__init__()
        self.mods: dict[str, Mod] = {}
        self.revision = 0
        """It rises whenever the mods change."""
        self._found: dict[object, object] = {}  # since views ask on every frame
        for mod in first:
            self.add(mod)

    def add(self, mod: Mod) -> None:
        """Raises ModError, naming both sources, if it or a part of it has an id that is taken."""
        if other := self.mods.get(mod.id):
            raise ModError(f"two mods have the id {mod.id!r}: {other.source} and {mod.source}")
        taken = {(part.kind, part.id): part.mod for each in self.mods.values() for part in each.parts}
        for part in mod.parts:
            if other := taken.get((part.kind, part.id)):
                raise ModError(f"two mods have the {part.kind} {part.id!r}: {other.source} and {mod.source}")
            taken[part.kind, part.id] = mod
        self.mods[mod.id] = mod
        self.revision, self._found = self.revision + 1, {}
        if (module := mod.module.partition(".")[0]) != "game":
            plug_ins.names[module] = mod.id

    def accept(self, loaded: object) -> None:
        """Add the `MOD` of a module."""
        mod = getattr(loaded, "MOD", loaded)
        if not isinstance(mod, Mod):
            raise ModError("it has no `MOD = Mod(...)`")
        self.add(mod)

    def all(self, kind: type[P]) -> dict[str, P]:
        if kind not in self._found:
            parts = (part for mod in self.mods.values() for part in mod.parts)
            self._found[kind] = {part.id: part for part in parts if isinstance(part, kind)}
        return cast(dict[str, P], self._found[kind])

    def listed(self, kind: type[P]) -> dict[str, P]:
        """Those that menus offer."""
        return {name: part for name, part in self.all(kind).items() if part.listed}

    def hooks(self, kind: str) -> list[Hook]:
        if kind not in self._found:
            self._found[kind] = [hook for mod in self.mods.values() for hook in mod.hooks[kind]]
        return cast(list[Hook], self._found[kind])

    def subjects(self, kind: str) -> list[type]:
        """The classes that hooks of this kind are for, each once."""
        if (key := f"{kind} subjects") not in self._found:
            self._found[key] = list({hook.subject: None for hook in self.hooks(kind)})
        return cast(list[type], self._found[key])

    def recipes(self) -> dict[str, Recipe]:
        """The sounds of every mod and of its moves, by the names that cues use."""
        found: dict[str, Recipe] = {}
        for mod in self.mods.values():
            found |= {f"{mod.id}.{name}": recipe for name, recipe in mod.data.sounds.items()}
            for move in mod.moves.values():
                found |= move.recipes
        return found


@cache
def built_in() -> Registry:
    return Registry(importlib.import_module(f"game.mods.{name}").MOD for name in BUILT_IN)


_registries: dict[str | None, Registry] = {}  # by data folder, since views ask often


def registry() -> Registry:
    """The first call runs the player's and the installed mods."""
    home = os.environ.get(HOME_VARIABLE)
    if home not in _registries:
        _registries[home] = Registry(built_in().mods.values())  # first, since a mod may ask as it loads
        _registries[home].load_all(ENTRY_POINTS, Home.usual().mods, _registries[home].accept)
    return _registries[home]


def mod_music(track: str) -> Music | None:
    """The music of the mod that has a track with this id. Raises DataError."""
    mod = registry().mods.get(track.partition(".")[0])
    return mod.assets.music if mod and track in mod.assets.music.tracks else None


def forget() -> Callable[[], None]:
    """Have the next `registry()` find the mods afresh. Returns a function that brings the old ones back."""
    registries, own = dict(_registries), dict(vars(built_in()))

    def undo() -> None:
        _registries.clear()
        _registries.update(registries)
        vars(built_in()).update(own)

    vars(built_in()).update(vars(built_in.__wrapped__()))
    _registries.clear()
    return undo


def install(mod: Mod) -> None:
    """This loads `mod`, for a script or a test. Mods in the mods folder or in a package load by themselves.

    Installing the same mod again does nothing. It raises ModError if the id of the mod, or of one of its
    parts, is taken.
    """
    if registry().mods.get(mod.id) is not mod:
        registry().add(mod)


def find(kind: type[P], name: str) -> P:
    """By id, in any letter case. Raises ModError, which names the nearest.

    One of the game's own is found without running anyone else's code.
    """
    wanted = str(name).strip().lower()
    if part := built_in().all(kind).get(wanted) or registry().all(kind).get(wanted):
        return part
    if part := registry().all(kind).get(str(name)):  # a status's name may have capitals
        return part
    if failure := registry().failure_of(wanted):
        raise ModError(f"The mod {name!r} could not be loaded from {failure}")
    left_out = "".join(
        f"\nThe mod {source} is left out: {why}" for source, why in registry().failures.items()
    )
    word = kind.kind.replace("rule set", "rules")  # as in `--rules`
    raise ModError(f"unknown {word} {name!r}. {nearest(wanted, registry().all(kind))}{left_out}")

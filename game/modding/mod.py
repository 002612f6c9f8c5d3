"""The object through which a mod registers everything."""

import hashlib
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game import __version__
from game.abilities import Ability, FighterClass
from game.abilities.registration import ID
from game.components.status import Status
from game.content.arena import arena
from game.content.figures import classic_figures
from game.content.moves import CustomMove
from game.content.shapes import HudItem
from game.content.texts import DEFAULT_LANGUAGE, Texts, choose_plurals
from game.engine.data import convert, overridden
from game.engine.errors import DataError, nearest
from game.modding.data import data_files, read_data
from game.modding.parts import ArenaPart, Bot, Hook, ModError, Part, Rule, RuleSet, StatusPart

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

VERSION = re.compile(r"\d{1,6}(\.\d{1,6}){0,3}")
LONGEST_VERSION = 24


class Mod:
    """Everything that one mod adds to the game. Its file or package must name it `MOD`.

    `id` is up to 24 lower-case letters, digits or `_`. Recordings name it and its `version`. `data` is TOML
    text, or the `Path` of a TOML file or of a folder of them. `needs` is the oldest version of the game that
    it works with, such as "0.2".
    """

    def __init__(self, id: str, version: str = "1.0", data: str | Path = "", needs: str = "0") -> None:
        caller = inspect.stack(0)[1]
        self.module: str = caller.frame.f_globals.get("__name__", "")
        self.source = caller.filename
        self.id, self.version = _checked_id(id), str(version)
        if not (0 < len(self.version) <= LONGEST_VERSION and self.version.isprintable()):
            raise ModError(f"its version must be 1 to {LONGEST_VERSION} characters, not {version!r}")
        if _numbers(needs) > _numbers(__version__):
            raise ModError(
                f"it needs Arena Doble {needs} or later, and this is {__version__}: update the game"
            )
        self.data, self._sources = read_data(data, self.source)
        self.files = [Path(self.source), *(data_files(data) if isinstance(data, Path) else ())]
        if Path(self.source).name == "__init__.py":
            self.files += sorted(set(Path(self.source).parent.rglob("*.py")) - {Path(self.source)})
        self.parts: list[Part] = [self._arena(name) for name in self.data.arenas]
        self.fighters: list[FighterClass] = []
        self.hooks: dict[str, list[Hook]] = {"look": [], "hud": [], "pose": [], "on": []}
        self.moves = {
            name: sheet.build(
                f"{id}.{name}", "attack1", f"{self._sources[f'moves.{name}']}: moves.{name}", self.data.sounds
            )
            for name, sheet in self.data.moves.items()
        }

    # Rules

    def rule(
        self,
        id: str,
        *,
        listed: bool = True,
        runs_while_stopped: bool = False,
        replaces: Sequence[str] = (),
        text: str = "",
    ) -> Callable[[F], F]:
        """Decorates `add(duel)`, which is called once on each new duel that has the rule, to add its systems.

        Turn it on with `Duel(mods=[id])`, `--with ID`, or its switch in the menu, which `listed=False` hides.
        Its systems pause during countdowns and after the result, unless it `runs_while_stopped`. The rules
        that it `replaces` are left out. Its name is the text `text`, by default its id, and its description
        is that key plus `_hint`.
        """

        def register(add: F) -> F:
            names = _checked_id(id), text or id
            self.parts.append(Rule(self, *names, listed, add, tuple(replaces), runs_while_stopped))
            return add

        return register

    def rule_set(
        self, id: str, rules: Sequence[str], *, tuning: Mapping[str, Any] | None = None, text: str = ""
    ) -> None:
        """Offers these rules, in order, as one choice beside classic and versus: `Duel(rules=id)`.

        The versus rules are "guard_and_dash" and "rounds". `tuning` replaces entries of the game's
        `duel.toml`, as in `{"match": {"hp": 150}}`. `text` is as for a rule.
        """
        overridden(classic_figures(), tuning or {}, f"{self.source}: the tuning of {id}")
        self.parts.append(RuleSet(self, _checked_id(id), text or id, True, tuple(rules), tuning or {}))

    def arena(self, id: str) -> Callable[[F], F]:
        """Decorates `add(duel)`, which adds the hazards of `[arenas.ID]` to each duel there, as a rule would.

        An arena with no hazard needs only that table.
        """
        self._entry("arenas", id)
        part = next(part for part in self.parts if isinstance(part, ArenaPart) and part.id == id)

        def register(add: F) -> F:
            part.hazards.append(add)
            return add

        return register

    def bot(self, id: str, *, listed: bool = True, text: str = "") -> Callable[[F], F]:
        """Decorates `make(duel, side)`, which returns an object whose `next_intent()` is called on each tick.

        `side` is 0 for Player 1. The id is taken wherever a CPU level is. `listed` and `text` are as for a
        rule.
        """

        def register(make: F) -> F:
            if id == "human":
                raise ModError("a bot cannot be called 'human'")
            self.parts.append(Bot(self, _checked_id(id), text or id, listed, make))
            return make

        return register

    def fighter(self, id: str) -> Callable[[type[T]], type[T]]:
        """Decorates the `Ability` of a class whose sheet is `[fighters.ID]`. It fights in every mode."""

        def register(ability: type[T]) -> type[T]:
            assert issubclass(ability, Ability), f"{ability.__name__} must be a subclass of Ability"
            self.fighters.append(FighterClass(id, ability, self._entry("fighters", id), self.data.sounds))
            return ability

        return register

    def status(
        self, name: str, seconds: float, *, colour: str = "#fde047", icon: str | None = None, **effects: Any
    ) -> Status:
        """A timed effect for `apply_status`. `effects` are any other fields of `Status`, such as `speed=0.5`.

        Its bearer is tinted with `colour`, and the HUD shows its time left, its `icon` and the text `name`.
        """
        id = f"{self.id}.{name}"
        HudItem(colour=colour)  # which checks it
        self.parts.append(StatusPart(self, id, name, False, colour, icon))
        return convert({"id": id, "seconds": seconds, **effects}, Status, f"{self.source}: the status {name}")

    def move(self, name: str) -> CustomMove:
        """The move `[moves.NAME]` of this mod's data, for `give_move`."""
        self._entry("moves", name)
        return self.moves[name]

    def tuning(self, schema: type[T]) -> T:
        """The table `[tuning]` of this mod's data, checked against a `Record` class of its own."""
        source = next(
            (file for name, file in self._sources.items() if name.startswith("tuning.")), self.source
        )
        return convert(self.data.tuning, schema, f"{source}: tuning")

    # Views

    def look(self, component: type) -> Callable[[F], F]:
        """Decorates `draw(component, frame)`, which yields shapes for each entity with that component.

        It is called on every frame, with a `Frame`. The shapes are `Solid`, `Ring`, `Beam`, `Halo`, `Light`
        and `Tint`. They are placed from the entity's `Transform`, which is smoothed between ticks, or else
        from the arena's centre. Like every hook of a view, it must change nothing.
        """
        return self._hook("look", component)

    def hud(self, component: type) -> Callable[[F], F]:
        """Decorates `show(component, frame)`, which yields a `HudItem` for each slot it needs, or a `Banner`.

        A fighter's items go in that fighter's panel, and any other entity's under the clock.
        """
        return self._hook("hud", component)

    def pose(self, component: type) -> Callable[[F], F]:
        """Decorates `pose(component, frame)`, which says how a duel's fighter with that component stands.

        It returns "block", "dash", "hurt", "kneel", a `KeyPose`, or None for the usual. Attacks and stuns
        come first.
        """
        return self._hook("pose", component)

    def on(self, event: type) -> Callable[[F], F]:
        """Decorates `show(event, frame)`, which yields a `Sound`, `Sparks`, a `Popup` or a `Shake` for it.

        It is called for every event of that class, in any fight, whether or not this mod's rules are on.
        """
        return self._hook("on", event)

    def text(self, key: str, texts: Texts | None = None, /, **values: object) -> str:
        """The line `key` of `[text.LANGUAGE]`, with its `{placeholders}` filled in. Hooks use `Frame.text`.

        A missing line falls back to Spanish, then to any language that has it, and then to the key.
        """
        texts = texts or Texts()
        for language in (texts.language, DEFAULT_LANGUAGE, *self.data.text):
            if (line := self.data.text.get(language, {}).get(key)) is not None:
                line = choose_plurals(line, language, values)
                return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), line)
        try:
            return texts(key, **values)  # the game's own mods use its translations
        except DataError:
            return key

    @cached_property
    def digest(self) -> str:
        """A hash of its files, by which a recording tells that it has changed. The game's own have none."""
        files = [] if self.module.startswith("game.") else [file for file in self.files if file.is_file()]
        content = b"".join(file.read_bytes().replace(b"\r", b"") for file in files)
        return hashlib.blake2b(content, digest_size=8).hexdigest() if files else ""

    def _hook(self, kind: str, subject: type) -> Callable[[F], F]:
        if not isinstance(subject, type):
            raise ModError(f"`{kind}` takes the class of a component or an event, as in @MOD.{kind}(Health)")

        def register(function: F) -> F:
            self.hooks[kind].append(Hook(self, subject, function))
            return function

        return register

    def _entry(self, table: str, name: str) -> Any:
        entries = getattr(self.data, table)
        if name not in entries:
            raise DataError(f"its data has no table [{table}.{name}]. {nearest(name, entries)}")
        return entries[name]

    def _arena(self, id: str) -> ArenaPart:
        sheet, source = self.data.arenas[id], f"{self._sources[f'arenas.{id}']}: arenas.{id}"
        size = {
            key: value for key, value in msgspec.structs.asdict(sheet).items() if key in ("radius", "start")
        }
        tuning = {"arena": {key: value for key, value in size.items() if value is not None}}
        overridden(classic_figures().arena, tuning["arena"], source)
        look = overridden(arena(), sheet.look, f"{source}.look")
        return ArenaPart(self, _checked_id(id), id, True, tuning, look, sheet.scenery)


def _checked_id(id: str) -> str:
    if not (isinstance(id, str) and ID.fullmatch(id)):
        raise ModError(f"{id!r} cannot be an id: use up to 24 lower-case letters, digits or _")
    return id


def _numbers(version: str) -> list[int]:
    if not VERSION.fullmatch(str(version)):
        raise ModError(f"`needs` must be a version such as '0.2', not {version!r}")
    return [*map(int, str(version).split(".")), 0, 0, 0][:4]

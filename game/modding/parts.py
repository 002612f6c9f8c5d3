"""The things that a mod registers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from game.content.arena import Arena
from game.content.gladiators import SharedFigures
from game.content.moves import MoveLook
from game.content.scenery import Set
from game.content.shapes import Solid
from game.content.texts import Texts
from game.engine.errors import UserError
from game.modding.data import ArenaSheet

if TYPE_CHECKING:
    from game.modding.mod import Mod


class ModError(UserError, ValueError):
    """This error means that a mod is wrong, or that a rule, rule set, arena or bot is unknown.

    It is a ValueError. Its message names the cause, and the command line shows it with no traceback.
    """


@dataclass(frozen=True)
class Part:
    """Something with an id that is unique among its kind. `text` is the key of its name."""

    kind: ClassVar[str]
    mod: "Mod"
    id: str
    text: str
    listed: bool

    def name(self, texts: Texts) -> str:
        return self.mod.text(self.text, texts)

    def hint(self, texts: Texts, **values: object) -> str:
        key = f"{self.text}_hint"
        return hint if (hint := self.mod.text(key, texts, **values)) != key else ""


@dataclass(frozen=True)
class Rule(Part):
    kind = "rule"
    add: Callable[[Any], object]
    replaces: tuple[str, ...] = ()
    runs_while_stopped: bool = False


@dataclass(frozen=True)
class RuleSet(Part):
    kind = "rule set"
    rules: tuple[str, ...]
    tuning: Mapping[str, Any]
    looks: Mapping[str, MoveLook] = field(default_factory=dict)
    class_figures: SharedFigures | None = None
    has_skills: bool = False


@dataclass(frozen=True, eq=False)  # it is told apart by its mod and id alone, so that it can be a cache's key
class ArenaPart(Part):
    kind = "arena"
    tuning: Mapping[str, Any]
    look: Arena
    scenery: list[Solid]
    sheet: ArenaSheet
    source: str
    hazards: list[Callable[[Any], object]] = field(default_factory=list)

    def set(self) -> Set | None:
        """What stands in place of the neon ring, if anything. Raises DataError."""
        name = self.sheet.set
        return None if name is None else self.mod.assets.set_named(name, f"{self.source}.set")

    @cached_property
    def track(self) -> str:
        """The id of its fight music. Raises DataError."""
        name = self.sheet.music
        return "fight" if name is None else self.mod.assets.track_id(name, f"{self.source}.music")


@dataclass(frozen=True)
class Bot(Part):
    kind = "bot"
    make: Callable[[Any, int], Any]
    rules: str | None = None


@dataclass(frozen=True)
class StatusPart(Part):
    kind = "status"
    colour: str
    icon: str | None


@dataclass(frozen=True)
class Hook:
    """A function that a view calls with each component, or each event, of one class."""

    mod: "Mod"
    subject: type[Any]
    function: Callable[[Any, Any], Any]

    def results(self, subject: object, frame: object, allowed: Any) -> list[Any]:
        """What it returns or yields, as a list. Raises ModError for a result that is not `allowed`."""
        found = self.function(subject, frame)
        is_many = isinstance(found, Iterable) and not isinstance(found, str)
        results = [result for result in (found if is_many else [found]) if result is not None]
        for result in results:
            if not isinstance(result, allowed):
                names = ", ".join(kind.__name__ for kind in getattr(allowed, "__args__", [allowed]))
                raise self.error(f"it gave {result!r:.60}, and must give one of: {names}")
        return results

    def error(self, problem: str) -> ModError:
        code = getattr(self.function, "__code__", None)
        place = f"{code.co_filename}, line {code.co_firstlineno}" if code else self.mod.source
        return ModError(f"The mod {self.mod.id} ({place}): {problem}")

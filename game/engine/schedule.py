"""A schedule is the order in which a world's systems run."""

import inspect
import sys
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import esper

from game.engine.component import is_foreign

Condition = Callable[[Any], bool]


class Schedule:
    """A schedule holds at most one system of each class."""

    def __init__(self, systems: Iterable[esper.Processor], tick_seconds: float) -> None:
        self.systems: tuple[esper.Processor, ...] = ()
        self.runners: list[Any] = []
        """These are the systems that are switched on, or their adapters."""
        self.tests: list[Condition] = []
        """These are the freezes and the distinct conditions. With none, a tick runs every runner."""
        self.has_mods = False
        """This says whether any system may call esper's functions, as a mod's may."""
        self._freezes: list[Condition] = []
        self._due: dict[tuple[bool, ...], tuple[bool, list[Any]]] = {}
        self.switched_off: set[type] = set()
        self._tick_seconds = tick_seconds
        self._in_order_added: list[esper.Processor] = []
        self._conditions: dict[type, Condition] = {}
        self._hooks: dict[str, list[Callable[..., Any]]] = {}
        for system in systems:
            self._insert(system, self._place_by_priority(system))
        self._rebuild()

    def add(self, system: esper.Processor, before: type | None = None, after: type | None = None) -> None:
        """This implements `World.add_system`. It raises ValueError or TypeError."""
        neighbour = before or after
        by_priority = self._place_by_priority(system)
        if any(type(other) is type(system) for other in self.systems):
            raise ValueError(f"{type(system).__name__} is already in this world's schedule")
        if neighbour and system.priority:
            raise ValueError(f"{type(system).__name__} has a priority: drop it, or drop `before` and `after`")
        self._insert(system, self._index(neighbour) + (before is None) if neighbour else by_priority)
        self._rebuild()

    def remove(self, kind: type) -> None:
        """This removes the system of this class. It raises ValueError if there is none."""
        removed = self.systems[self._index(kind)]
        self.systems = tuple(system for system in self.systems if system is not removed)
        self._in_order_added = [system for system in self._in_order_added if system is not removed]
        self._conditions.pop(kind, None)
        self._rebuild()

    def run_only_if(self, kind: type, condition: Condition) -> None:
        """This makes a system skip each tick that begins with `condition(world)` false."""
        self._conditions[kind] = condition
        self._rebuild()

    def switch(self, kind: type, *, on: bool) -> None:
        """This turns a system on or off. One that is off keeps its place, but it and its hooks do not run."""
        self.switched_off = self.switched_off - {kind} if on else self.switched_off | {kind}
        self._rebuild()

    def freeze_while(self, condition: Condition) -> None:
        """This implements `World.freeze_while`."""
        self._freezes.append(condition)
        self._rebuild()

    def due(self, world: object) -> tuple[bool, list[Any]]:
        """This returns whether the tick that is about to begin is frozen, and the runners that it runs."""
        answers: tuple[bool, ...] = ()
        for test in self.tests:
            answers += (test(world),)
        return self._due.get(answers) or self._work_out_due(answers)

    def _work_out_due(self, answers: tuple[bool, ...]) -> tuple[bool, list[Any]]:
        holding = [test for test, answer in zip(self.tests, answers, strict=True) if answer]
        frozen = any(freeze in holding for freeze in self._freezes)
        self._due[answers] = frozen, [each for each in self.runners if self._is_due(each, holding, frozen)]
        return self._due[answers]

    def _is_due(self, runner: object, holding: list[Condition], frozen: bool) -> bool:
        system = getattr(runner, "adapted", runner)
        if frozen and not getattr(system, "runs_while_frozen", False):
            return False
        return type(system) not in self._conditions or self._conditions[type(system)] in holding

    def hooks(self, name: str) -> list[Callable[..., Any]]:
        """This returns the systems' methods of that name, in the order in which the systems were added."""
        if name not in self._hooks:
            running = (system for system in self._in_order_added if type(system) not in self.switched_off)
            self._hooks[name] = [getattr(system, name) for system in running if hasattr(system, name)]
        return self._hooks[name]

    def _place_by_priority(self, system: esper.Processor) -> int:
        if not isinstance(system, esper.Processor):
            hint = f": write {system.__name__}()" if isinstance(system, type) else ""
            raise TypeError(f"expected a System or an esper.Processor, not {system!r}{hint}")
        lower = (place for place, other in enumerate(self.systems) if other.priority < system.priority)
        return next(lower, len(self.systems))

    def _index(self, kind: type) -> int:
        kinds = [type(system) for system in self.systems]
        if kind not in kinds:
            raise ValueError(f"{getattr(kind, '__name__', kind)} is not in this world's schedule")
        return kinds.index(kind)

    def _insert(self, system: esper.Processor, place: int) -> None:
        self.systems = (*self.systems[:place], system, *self.systems[place:])
        self._in_order_added.append(system)

    def _rebuild(self) -> None:
        self._hooks, self._due = {}, {}
        self.runners = [
            system if _argument_of(type(system).process) == "world" else Adapter(system, self._tick_seconds)
            for system in self.systems
            if type(system) not in self.switched_off
        ]
        self.has_mods = any(map(_may_call_esper, map(type, self.systems)))
        self.tests = list(dict.fromkeys([*self._freezes, *self._conditions.values()]))


class Adapter:
    """An adapter runs a system whose `process` takes `dt`, or no argument, as esper's may."""

    def __init__(self, system: esper.Processor, tick_seconds: float) -> None:
        self.adapted = system
        self._arguments = (tick_seconds,) if _argument_of(type(system).process) == "dt" else ()

    def process(self, _world: object) -> None:
        self.adapted.process(*self._arguments)


@cache
def _may_call_esper(kind: type) -> bool:
    """A system in `game/` counts too if its file imports esper, as a newly added class's might."""
    if is_foreign(kind) or kind.__module__ not in sys.modules:
        return True
    names = vars(sys.modules[kind.__module__]).values()
    return any(each is esper or getattr(each, "__module__", None) == "esper" for each in names)


@cache
def _argument_of(process: Callable[..., object]) -> str:
    names = list(inspect.signature(process).parameters)[1:]
    if not names:
        return "nothing"
    return "dt" if names[0] in ("dt", "delta", "delta_time") else "world"

"""A schedule is the order in which a world's systems run."""

import inspect
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import esper

Condition = Callable[[Any], bool]


class Schedule:
    """A schedule holds at most one system of each class."""

    def __init__(self, systems: Iterable[esper.Processor], tick_seconds: float) -> None:
        self.systems: tuple[esper.Processor, ...] = ()
        self.runners: list[Any] = []
        """This is what a tick runs: each system that is switched on, or its adapter."""
        self.conditional: list[Adapter] = []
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
        self._hooks = {}
        self.runners = [
            system
            if _argument_of(type(system).process) == "world" and type(system) not in self._conditions
            else Adapter(system, self._conditions.get(type(system)), self._tick_seconds)
            for system in self.systems
            if type(system) not in self.switched_off
        ]
        self.conditional = [each for each in self.runners if isinstance(each, Adapter) and each.condition]


class Adapter:
    """An adapter runs a system that has a condition, or whose `process` takes `dt` or no argument."""

    def __init__(self, system: esper.Processor, condition: Condition | None, tick_seconds: float) -> None:
        self.adapted = system
        self.condition, self.is_due = condition, True
        self._arguments = {"world": None, "dt": (tick_seconds,), "nothing": ()}[
            _argument_of(type(system).process)
        ]

    def begin_tick(self, world: object) -> None:
        self.is_due = self.condition is None or self.condition(world)

    def process(self, world: object) -> None:
        if self.is_due:
            self.adapted.process(*((world,) if self._arguments is None else self._arguments))


@cache
def _argument_of(process: Callable[..., object]) -> str:
    names = list(inspect.signature(process).parameters)[1:]
    if not names:
        return "nothing"
    return "dt" if names[0] in ("dt", "delta", "delta_time") else "world"

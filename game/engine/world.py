"""One simulation's entities and systems, kept in an esper world of its own.

esper keeps its state in module globals, picks its own ids and answers queries in an order that
depends on history. `World` hides all three, so that simulations are independent and deterministic.
Like esper, it is not thread-safe: use processes to run simulations in parallel.
"""

import itertools
import time
import weakref
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, overload

import esper

from game.engine.chance import Chance
from game.engine.checksum import checksum
from game.engine.component import Component, Entity, Event
from game.engine.queries import Answers, Kinds, Parts, drop_rows, put_rows, row_of
from game.engine.snapshot import FrozenEntity, Snapshot

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
C = TypeVar("C", bound=Component)
D = TypeVar("D", bound=Component)
E = TypeVar("E", bound=Event)

_names = (f"arena-doble-{number}" for number in itertools.count())
_abandoned: list[str] = []
_NOT_COPIED = ("_name", "_esper_ids", "_stable_ids", "_answers", "_singles")


class System(esper.Processor):
    """One rule, applied once a tick. What it must remember goes in a component, never on the system."""

    def process(self, world: "World") -> None:
        raise NotImplementedError


class World:
    def __init__(self, systems: Iterable[System] = (), seed: int = 0) -> None:
        self.tick = 0
        self.chance = Chance(seed)
        self.events: list[Event] = []
        """What happened on the latest tick, in order."""
        self.systems: tuple[System, ...] = ()
        self.timings: dict[str, float] | None = None
        """While this is a dictionary, each tick adds every system's seconds to it, by class name."""
        self._last_id = self._last_cosmetic_id = 0
        self._esper_ids: dict[Entity, int] = {}
        self._stable_ids: dict[int, Entity] = {}
        # Indexes into what esper stores, so that reading needs no switch to its world.
        self._parts: dict[Entity, Parts] = {}
        self._answers: Answers = {}
        self._singles: Parts = {}
        self._name = next(_names)
        self._schedule(systems)
        # The collector can strike in the middle of another world's tick, so deletion waits until here.
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)

    # Systems and events

    def add_system(
        self, system: System, *, before: type[System] | None = None, after: type[System] | None = None
    ) -> None:
        """Run `system` right before or after the one of that class, or else last. Raises ValueError."""
        kinds = [type(scheduled) for scheduled in self.systems]
        if type(system) in kinds:
            raise ValueError(f"{type(system).__name__} is already in this world's schedule")
        neighbour = before or after
        if neighbour is not None and neighbour not in kinds:
            raise ValueError(f"{neighbour.__name__} is not in this world's schedule")
        place = len(kinds) if neighbour is None else kinds.index(neighbour) + (before is None)
        self._schedule([*self.systems[:place], system, *self.systems[place:]])

    def step(self, *events: Event) -> None:
        """Run every system once. `events` open the tick's list, as if an earlier system had told them."""
        self._enter()
        self.events = [*events]
        if self.timings is None:
            esper.process(self)
        else:
            self._process_timed(self.timings)
        self.tick += 1

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def withdraw(self, event: Event) -> None:
        """Take an event back, so that later systems and views never hear of it."""
        self.events.remove(event)

    def take(self, kind: type[E]) -> Sequence[E]:
        """Withdraw all the events of one class, and return them."""
        taken = self.events_of(kind)
        if taken:
            self.events = [event for event in self.events if not isinstance(event, kind)]
        return taken

    def events_of(self, kind: type[E]) -> Sequence[E]:
        return self._sift(kind) if self.events else ()

    def _sift(self, kind: type[E]) -> list[E]:
        # Apart from `events_of`, which would otherwise pay for this closure on ticks with no events.
        return [event for event in self.events if isinstance(event, kind)]

    # Entities and components

    def spawn(self, *components: Component) -> Entity:
        # Effects count downwards, so retuning them never changes the id of anything that matters.
        if components and all(component.cosmetic for component in components):
            self._last_cosmetic_id = number = self._last_cosmetic_id - 1
        else:
            self._last_id = number = self._last_id + 1
        self._create(Entity(number), components)
        return Entity(number)

    def despawn(self, entity: Entity) -> None:
        """Remove an entity at once. Raises KeyError if it is already gone."""
        drop_rows(self._answers, entity, self._parts.pop(entity))
        self._singles.clear()
        self._enter()
        esper_id = self._esper_ids.pop(entity)
        del self._stable_ids[esper_id]
        esper.delete_entity(esper_id, immediate=True)

    def attach(self, entity: Entity, component: Component) -> None:
        """Give an entity a component, in place of any of the same class."""
        self._enter()
        esper.add_component(self._esper_ids[entity], component)
        self._parts[entity][type(component)] = component
        put_rows(self._answers, entity, self._parts[entity], only=type(component))
        self._singles.clear()

    def detach(self, entity: Entity, kind: type[Component]) -> None:
        """Take a component from an entity, if it has one."""
        parts = self._parts[entity]
        if kind in parts:
            self._enter()
            esper.remove_component(self._esper_ids[entity], kind)
            drop_rows(self._answers, entity, parts, only=kind)
            del parts[kind]
            self._singles.clear()

    def get(self, entity: Entity, kind: type[A]) -> A:
        """Raises KeyError if the entity is gone or has no such component."""
        return self._parts[entity][kind]  # type: ignore[no-any-return]

    def exists(self, entity: Entity) -> bool:
        return entity in self._esper_ids

    def find(self, entity: Entity, kind: type[A]) -> A | None:
        """The entity's component of this class, if it has one."""
        return self._parts[entity].get(kind)

    def components_of(self, entity: Entity) -> tuple[Component, ...]:
        self._enter()
        return esper.components_for_entity(self._esper_ids[entity])

    def single(self, kind: type[A]) -> A:
        """The world's only component of this class. Raises LookupError if there are none or several."""
        if kind not in self._singles:
            rows = self.query(kind)
            if len(rows) != 1:
                raise LookupError(f"expected one {kind.__name__} in the world, found {len(rows)}")
            self._singles[kind] = rows[0][1]
        return self._singles[kind]  # type: ignore[no-any-return]

    @overload
    def query(self, a: type[A], /) -> Sequence[tuple[Entity, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> Sequence[tuple[Entity, A, B]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> Sequence[tuple[Entity, A, B, C]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /
    ) -> Sequence[tuple[Entity, A, B, C, D]]: ...
    def query(self, *kinds: type[Component]) -> Sequence[Any]:
        """A row `(entity, *components)` for each entity that has them all, in order of id.

        It is safe to spawn and despawn while looping over the rows; they are not updated.
        """
        try:
            return self._answers[kinds]
        except KeyError:
            return self._ask_esper(kinds)

    # State

    def snapshot(self) -> Snapshot:
        entities = tuple(FrozenEntity.of(entity, self.components_of(entity)) for entity in self._esper_ids)
        return Snapshot(self.tick, self.chance.state, self._last_id, self._last_cosmetic_id, entities)

    def restore(self, snapshot: Snapshot) -> None:
        """Return to a snapshot. Entities keep their ids, but their components are new objects."""
        thawed = [(frozen.entity, frozen.thaw()) for frozen in snapshot.entities]
        self._enter()
        esper.clear_database()
        self._esper_ids, self._stable_ids, self.events = {}, {}, []
        self._parts, self._answers, self._singles = {}, {}, {}
        self.tick, self.chance.state = snapshot.tick, snapshot.chance
        self._last_id, self._last_cosmetic_id = snapshot.last_id, snapshot.last_cosmetic_id
        for entity, components in thawed:
            self._create(entity, components)

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle leaves out esper's world, which is global, and the indexes into it."""
        return {name: value for name, value in vars(self).items() if name not in _NOT_COPIED}

    def __setstate__(self, state: dict[str, Any]) -> None:
        World.__init__(self, state["systems"])
        vars(self).update(state, _parts={})
        for entity, parts in state["_parts"].items():
            self._create(entity, list(parts.values()))

    def checksum(self) -> str:
        """Covers all that decides what happens next, and nothing cosmetic."""
        deciding = {
            entity: parts
            for entity in self._esper_ids
            if (parts := {type(c).__name__: c for c in self.components_of(entity) if not c.cosmetic})
        }
        return checksum([self.tick, self.chance.state, self._last_id, deciding])

    # esper

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _process_timed(self, timings: dict[str, float]) -> None:
        for system in self.systems:
            name, began = type(system).__name__, time.perf_counter()
            system.process(self)
            timings[name] = timings.get(name, 0.0) + time.perf_counter() - began

    def _schedule(self, systems: Iterable[System]) -> None:
        self._enter()
        for system in self.systems:
            esper.remove_processor(type(system))
        self.systems = tuple(systems)
        for system in self.systems:
            esper.add_processor(system)  # equal priorities run in the order added

    def _create(self, entity: Entity, components: Sequence[Component]) -> None:
        self._enter()
        esper_id = self._esper_ids[entity] = esper.create_entity(*components)
        self._stable_ids[esper_id] = entity
        parts = self._parts[entity] = {type(component): component for component in components}
        if self._answers:
            put_rows(self._answers, entity, parts)
            self._singles.clear()

    def _ask_esper(self, kinds: Kinds) -> list[Any]:
        self._enter()
        rows, wanted = [], set(kinds)
        for esper_id, _ in esper.get_component(kinds[0]):  # sifting here is quicker than `get_components`
            entity = self._stable_ids[esper_id]
            if wanted <= self._parts[entity].keys():
                rows.append(row_of(entity, self._parts[entity], kinds))
        rows.sort()
        self._answers[kinds] = rows
        return rows

"""One simulation's entities and systems.

A world is independent of every other, and deterministic: ids survive snapshots, and queries come in
order of id. Like esper, it is not thread-safe: use processes to run simulations in parallel.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, overload

import esper

from game.engine.checksum import checksum
from game.engine.component import Entity
from game.engine.esper_bridge import EsperContext
from game.engine.rng import SplitMix64
from game.engine.schedule import Schedule
from game.engine.snapshot import FrozenEntity, Snapshot
from game.engine.store import Store, is_cosmetic

if TYPE_CHECKING:
    from _typeshed import DataclassInstance
    from msgspec import Struct

A = TypeVar("A", bound="Struct | DataclassInstance")
B = TypeVar("B", bound="Struct | DataclassInstance")
C = TypeVar("C", bound="Struct | DataclassInstance")
D = TypeVar("D", bound="Struct | DataclassInstance")
E = TypeVar("E")


class System(esper.Processor):
    """One rule, applied once per tick. What it must remember goes in a component, never on the system.

    Override `process`. A system may also define any of these hooks:

    - `start_round(self, world)` runs once its rule has been added, and after each new line-up.
    - `modify_damage(self, world, blow)` may change `blow.amount` before any damage is dealt.
    - `report(self, world)` returns a dictionary of entries to add to `Duel.state()`.
    """

    runs_while_stopped: ClassVar[bool] = False
    """Whether a system that a rule adds also runs during countdowns and after the result."""

    def process(self, world: "World") -> None:
        """Advance this system's part of the world by one tick."""


class World:
    """The entities, components, systems and events of one simulation."""

    def __init__(self, systems: Iterable[esper.Processor] = (), seed: int = 0, tick_rate: int = 100) -> None:
        self.tick = 0
        """The number of ticks played."""
        self.tick_rate = tick_rate
        """Ticks per second: 100 in the duel, and 60 in the Coliseum."""
        self.chance = SplitMix64(seed)
        """The world's RNG. `chance.random()` is the only source of randomness that a rule may use."""
        self.events: list[Any] = []
        """What happened on the latest tick, in order."""
        self.schedule = Schedule(systems, 1 / tick_rate)
        self.timings: dict[str, float] | None = None
        """While this is a dictionary, each tick adds every system's seconds to it, by class name."""
        self.observer: Callable[[esper.Processor], None] | None = None
        """While this is set, it is called after each system has run, with that system."""
        self._store = Store()
        self._link()

    def _link(self) -> None:
        store = self._store  # its dictionaries are named here too, to save a look-up on every read
        self._entities, self._answers, self._singles = store.entities, store.answers, store.singles
        self._runners = self.schedule.runners
        self._esper = EsperContext(store, self._runners)
        self._esper.leave(self._esper.enter())  # from here on, esper's functions refuse outside a world

    # Systems and events

    @property
    def systems(self) -> tuple[esper.Processor, ...]:
        """The systems, in the order in which they run."""
        return self.schedule.systems

    def add_system(
        self, system: esper.Processor, *, before: type | None = None, after: type | None = None
    ) -> None:
        """Run `system` right before or after the one of that class. Raises ValueError.

        With neither, it goes by esper's `priority`: first if that is above 0, and otherwise last.
        """
        self.schedule.add(system, before, after)

    def remove_system(self, kind: type) -> None:
        """Take the system of this class out of the schedule. Raises ValueError if there is none."""
        self.schedule.remove(kind)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Within `with world.entered():`, esper's functions act on this world, as they do in a system."""
        previous = self._esper.enter()
        try:
            yield
        finally:
            self._esper.leave(previous)

    def step(self, *events: object) -> None:
        """Run every system once. `events` open the tick's list, as if an earlier system had emitted them."""
        self.events = [*events]
        if self._runners is not self.schedule.runners:
            self._esper.runners[:] = self._runners = self.schedule.runners
        for adapter in self.schedule.conditional:
            adapter.begin_tick(self)
        previous = self._esper.enter()
        try:
            if self.timings is None and self.observer is None:
                esper.process(self)
            else:
                self._process_watched()
        finally:
            self._esper.leave(previous)
        self.tick += 1

    def _process_watched(self) -> None:
        for runner in self._runners:
            system, began = getattr(runner, "adapted", runner), time.perf_counter()
            runner.process(self)
            if self.timings is not None:
                name = type(system).__name__
                self.timings[name] = self.timings.get(name, 0.0) + time.perf_counter() - began
            if self.observer:
                self.observer(system)

    def emit(self, event: object) -> None:
        """Add an event to this tick's list, for later systems and for views."""
        self.events.append(event)

    def withdraw(self, event: object) -> None:
        """Remove an event, so that later systems and views never see it."""
        self.events.remove(event)

    def take(self, kind: type[E]) -> Sequence[E]:
        """Withdraw all the events of one class, and return them."""
        taken = self.events_of(kind)
        if taken:
            self.events = [event for event in self.events if not isinstance(event, kind)]
        return taken

    def events_of(self, kind: type[E]) -> Sequence[E]:
        """The events of this class that earlier systems have emitted on this tick."""
        return self._sift(kind) if self.events else ()

    def _sift(self, kind: type[E]) -> list[E]:
        # Apart from `events_of`, which would otherwise pay for this closure on ticks with no events.
        return [event for event in self.events if isinstance(event, kind)]

    # Entities and components

    def spawn(self, *components: Any) -> Entity:
        """Create an entity with these components, and return its id."""
        cosmetic = [is_cosmetic(type(component)) for component in components]
        entity = self._store.new_id(cosmetic=bool(cosmetic) and all(cosmetic))
        self._store.create(entity, components)
        esper.clear_cache()
        return entity

    def despawn(self, entity: Entity) -> None:
        """Remove an entity at once. Raises KeyError if it is already gone."""
        self._store.delete(entity)
        esper.clear_cache()

    def attach(self, entity: Entity, component: Any) -> None:
        """Give an entity a component, in place of any of the same class."""
        is_cosmetic(type(component))  # which refuses what is not a component
        self._store.put(entity, component)
        esper.clear_cache()

    def detach(self, entity: Entity, kind: type) -> None:
        """Take a component from an entity, if it has one."""
        self._store.remove(entity, kind)
        esper.clear_cache()

    def get(self, entity: Entity, kind: type[A]) -> A:
        """The entity's component of this class. Raises KeyError if it has none, or is gone."""
        return self._entities[entity][kind]  # type: ignore[no-any-return]

    def exists(self, entity: Entity) -> bool:
        """Whether the entity has been spawned and not despawned."""
        return entity in self._entities

    def find(self, entity: Entity, kind: type[A]) -> A | None:
        """The entity's component of this class, or None. Raises KeyError if the entity is gone."""
        return self._entities[entity].get(kind)

    def entities(self) -> list[Entity]:
        """Every entity, in order of id."""
        return sorted(self._entities)

    def components_of(self, entity: Entity) -> tuple[Any, ...]:
        """All of an entity's components."""
        return tuple(self._entities[entity].values())

    def single(self, kind: type[A]) -> A:
        """The world's only component of this class. Raises LookupError if there are none or several."""
        try:
            return self._singles[kind]  # type: ignore[no-any-return]
        except KeyError:
            rows = self.query(kind)
        if len(rows) != 1:
            raise LookupError(f"expected one {kind.__name__} in the world, found {len(rows)}")
        self._singles[kind] = rows[0][1]
        return rows[0][1]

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
    @overload
    def query(self, *kinds: type) -> Sequence[Any]: ...
    def query(self, *kinds: type) -> Sequence[Any]:
        """A row `(entity, *components)` for each entity that has them all, in order of id.

        It is safe to spawn and despawn while looping over the rows; they are not updated.
        """
        try:
            return self._answers[kinds]
        except KeyError:
            return self._store.answer(kinds)

    # State

    def snapshot(self) -> Snapshot:
        """The whole state. Raises SnapshotError, naming a field whose value could not be restored."""
        store = self._store
        entities = tuple(
            FrozenEntity.of(entity, [*parts.values()]) for entity, parts in self._entities.items()
        )
        return Snapshot(self.tick, self.chance.state, store.last_id, store.last_cosmetic_id, entities)

    def restore(self, snapshot: Snapshot) -> None:
        """Return to a snapshot. Entities keep their ids, but their components are new objects."""
        thawed = [(frozen.entity, frozen.thaw()) for frozen in snapshot.entities]
        store = self._store
        store.entities.clear()
        store.forget_answers()
        self.tick, self.chance.state, self.events = snapshot.tick, snapshot.chance, []
        store.last_id, store.last_cosmetic_id = snapshot.last_id, snapshot.last_cosmetic_id
        for entity, components in thawed:
            store.create(entity, components)
        esper.clear_cache()

    def checksum(self) -> str:
        """A hash of all that decides what happens next, and of nothing cosmetic."""
        deciding = {
            entity: kept
            for entity, parts in self._entities.items()
            if (kept := {kind.__name__: part for kind, part in parts.items() if not is_cosmetic(kind)})
        }
        return checksum([self.tick, self.chance.state, self._store.last_id, deciding])

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle is watched by nobody, and makes its own link to esper."""
        return vars(self) | {"observer": None, "_esper": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._link()

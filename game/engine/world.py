"""A world holds one simulation's entities and systems.

A world is independent of every other, and deterministic: ids survive snapshots, and queries come in order of
id. Like esper, it is not thread-safe: use processes to run simulations in parallel.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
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
    """A system is one piece of game logic that runs once per tick. Subclass it and override `process`.

    Keep all changing state in components, never on the system: snapshots do not save a system's attributes. A
    system may also define any of these hooks:
    - `start_round(self, world)` runs once when its rule has been added, and again at each new round.
    - `modify_damage(self, world, blow)` may change `blow.amount`, in HP, before the damage is dealt.
    - `report(self, world)` returns a dictionary of entries to add to `Duel.state()`.
    """

    runs_while_stopped: ClassVar[bool] = False
    """Set this to True in the class to run a rule's system during countdowns and after the result."""
    runs_while_frozen: ClassVar[bool] = False
    """Set this to True in the class to run a system during a freeze. See `World.freeze_while`."""

    def process(self, world: "World") -> None:
        """This advances the system's part of `world` by one tick."""


class World:
    """A world holds the entities, components, systems and events of one simulation.

    A mod gets one as `duel.world`, or as the argument of `System.process`. For a test, `world_with` builds a
    small one.
    """

    def __init__(self, systems: Iterable[esper.Processor] = (), seed: int = 0, tick_rate: int = 100) -> None:
        self.tick = 0
        """This is the number of ticks completed, so it is 0 during the first one."""
        self.tick_rate = tick_rate
        """This is the number of ticks per second: 100 in the duel, and 60 in the Coliseum."""
        self.chance = SplitMix64(seed)
        """This is the world's RNG. `chance.random()` returns a float from 0 up to, but not including, 1.

        It is the only source of randomness that a rule may use.
        """
        self.events: list[Any] = []
        """This lists the events of the current or latest tick, in order."""
        self.schedule = Schedule(systems, 1 / tick_rate)
        self.timings: dict[str, float] | None = None
        """This is None, or a dictionary to which each tick adds each system's seconds, by class name."""
        self.observer: Callable[[esper.Processor], None] | None = None
        """This is None, or a function that is called with each system after that system has run."""
        self.before_tick: Callable[[], None] | None = None
        """This is None, or a function that is called before each tick, while `observer` is set."""
        self.edited = False
        """This is True once the inspector has changed the world, which is then never saved or recorded."""
        self.frozen = False
        """This is True during and after a tick that was frozen. See `freeze_while`."""
        self._store = Store()
        self._link()

    def _link(self) -> None:
        store = self._store  # its dictionaries are named here too, to save a look-up on every read
        self._entities, self._answers, self._singles = store.entities, store.answers, store.singles
        self._esper = EsperContext(store)
        self._esper.leave(self._esper.enter())  # from here on, esper's functions refuse outside a world

    # Systems and events

    @property
    def systems(self) -> tuple[esper.Processor, ...]:
        """This is the tuple of the world's systems, in the order in which they run."""
        return self.schedule.systems

    def add_system(
        self, system: esper.Processor, *, before: type | None = None, after: type | None = None
    ) -> None:
        """This adds the instance `system`, right `before` or `after` the system of the given class.

        With neither, esper's `priority` decides: a higher one runs earlier, and the default of 0 runs last.
        It raises ValueError if the world already has a system of this class, if it lacks the neighbour, or if
        the system has both a neighbour and a priority.
        """
        self.schedule.add(system, before, after)

    def remove_system(self, kind: type) -> None:
        """This removes the system of the class `kind`. It raises ValueError if there is none."""
        self.schedule.remove(kind)

    def switch_off(self, kind: type) -> None:
        """This stops the system of the class `kind`, and its hooks, so that another can take its job.

        It keeps its place, so other rules can still add systems before or after it.
        """
        self.schedule.switch(kind, on=False)

    def freeze_while(self, condition: Callable[["World"], bool]) -> None:
        """This freezes each tick that begins with `condition(world)` true, as in a hit-stop.

        A frozen tick runs only the systems with `runs_while_frozen`, so one of those must end the freeze.
        """
        self.schedule.freeze_while(condition)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """This returns a context manager, inside which esper's own functions act on this world.

        Systems and rules do not need it. Use `with world.entered():` in scripts and tests.
        """
        previous = self._esper.enter()
        try:
            yield
        finally:
            self._esper.leave(previous)

    def step(self, *events: object) -> None:
        """This runs every system once, and then adds 1 to `tick`.

        The previous tick's events are cleared first. Any `events` start the new list, as if an earlier system
        had emitted them. To play a duel, call `Duel.step` instead.
        """
        runners = self._begin_tick([*events])
        if self._is_plain():
            for runner in runners:  # `esper.process` is the same loop, with slower calls
                runner.process(self)
        else:
            self._process_in_esper(runners)
        self.tick += 1

    def _begin_tick(self, events: list[Any]) -> list[Any]:
        """This returns the runners that are due."""
        self.events = events
        if not self.schedule.tests:
            return self.schedule.runners
        self.frozen, runners = self.schedule.due(self)
        return runners

    def _is_plain(self) -> bool:
        return not self.schedule.has_mods and self.timings is None and self.observer is None

    def _process_in_esper(self, runners: Sequence[Any]) -> None:
        previous = self._esper.enter()
        try:
            if self.timings is None and self.observer is None:
                for runner in runners:
                    runner.process(self)
            else:
                self._process_watched(runners)
        finally:
            self._esper.leave(previous)

    def _process_watched(self, runners: Sequence[Any]) -> None:
        if self.before_tick:
            self.before_tick()
        for runner in runners:
            system, began = getattr(runner, "adapted", runner), time.perf_counter()
            runner.process(self)
            if self.timings is not None:
                name = type(system).__name__
                self.timings[name] = self.timings.get(name, 0.0) + time.perf_counter() - began
            if self.observer:
                self.observer(system)

    def emit(self, event: object) -> None:
        """This adds `event` to this tick's events, where later systems and the views see it."""
        self.events.append(event)

    def withdraw(self, event: object) -> None:
        """This removes `event`, so that later systems and views never see it.

        It raises ValueError if this tick has no such event.
        """
        self.events.remove(event)

    def take(self, kind: type[E]) -> Sequence[E]:
        """This removes all of this tick's events of the class `kind`, and returns them in order."""
        taken = self.events_of(kind)
        if taken:
            self.events = _without(kind, self.events)
        return taken

    def events_of(self, kind: type[E]) -> Sequence[E]:
        """This returns the events of the class `kind` emitted so far on this tick, in order.

        A system therefore sees only the events of the systems that run before it.
        """
        if not self.events:
            return ()
        found = []
        for event in self.events:  # a comprehension is slower, for so few
            if isinstance(event, kind):
                found.append(event)
        return found

    # Entities and components

    def spawn(self, *components: Any) -> Entity:
        """This creates an entity with these `components`, which are instances, and returns its id."""
        cosmetic = [is_cosmetic(type(component)) for component in components]
        entity = self._store.new_id(cosmetic=bool(cosmetic) and all(cosmetic))
        self._store.create(entity, components)
        esper.clear_cache()
        return entity

    def despawn(self, entity: Entity) -> None:
        """This removes `entity` and its components at once. It raises KeyError if that is already gone."""
        self._store.delete(entity)
        esper.clear_cache()

    def attach(self, entity: Entity, component: Any) -> None:
        """This gives `entity` the instance `component`, replacing any component of the same class."""
        is_cosmetic(type(component))  # this raises TypeError for a non-component
        self._store.put(entity, component)
        esper.clear_cache()

    def detach(self, entity: Entity, kind: type) -> None:
        """This removes the component of the class `kind` from `entity`, if it has one."""
        self._store.remove(entity, kind)
        esper.clear_cache()

    def get(self, entity: Entity, kind: type[A]) -> A:
        """This returns the component of the class `kind` on `entity`. Its fields can be changed.

        It raises KeyError if the entity has no such component, or is gone.
        """
        return self._entities[entity][kind]  # type: ignore[no-any-return]

    def exists(self, entity: Entity) -> bool:
        """This returns whether `entity` has been spawned and not despawned."""
        return entity in self._entities

    def find(self, entity: Entity, kind: type[A]) -> A | None:
        """This returns the component of the class `kind` on `entity`, or None if it has none.

        It raises KeyError if the entity is gone.
        """
        return self._entities[entity].get(kind)

    def entities(self) -> list[Entity]:
        """This returns a list of every entity, in order of id."""
        return sorted(self._entities)

    def components_of(self, entity: Entity) -> tuple[Any, ...]:
        """This returns a tuple of all the components of `entity`. It raises KeyError if that is gone."""
        return tuple(self._entities[entity].values())

    def single(self, kind: type[A]) -> A:
        """This returns the world's only component of the class `kind`, as in `world.single(Match)`.

        It raises LookupError if there are none or several.
        """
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
        """This returns a row `(entity, *components)` for each entity that has all the classes in `kinds`.

        The rows are in order of id. It is safe to spawn and despawn while looping over them, but the rows in
        hand are not updated. Results are cached, so do not change the list.
        """
        try:
            return self._answers[kinds]
        except KeyError:
            return self._store.answer(kinds)

    # State

    def snapshot(self) -> Snapshot:
        """This returns an immutable copy of the tick, the RNG and every entity, for `restore`.

        It raises an error that names the field if a component holds a value that its annotation does not
        allow.
        """
        store = self._store
        entities = tuple(
            FrozenEntity.of(entity, [*parts.values()]) for entity, parts in self._entities.items()
        )
        return Snapshot(self.tick, self.chance.state, store.last_id, store.last_cosmetic_id, entities)

    def restore(self, snapshot: Snapshot) -> None:
        """This returns the world to `snapshot`, and clears its events.

        Entities keep their ids, but their components are new objects, so fetch them again.
        """
        thawed = [(frozen.entity, frozen.thaw()) for frozen in snapshot.entities]
        store = self._store
        store.entities.clear()
        store.forget_answers()
        self.tick, self.chance.state, self.events = snapshot.tick, snapshot.chance, []
        self.frozen = False
        store.last_id, store.last_cosmetic_id = snapshot.last_id, snapshot.last_cosmetic_id
        for entity, components in thawed:
            store.create(entity, components)
        esper.clear_cache()

    def checksum(self) -> str:
        """This returns a hash of the tick, the RNG and all non-cosmetic components, as 16 hex digits."""
        deciding: dict[Entity, dict[str, Any]] = {}
        for entity, parts in self._entities.items():
            for kind, part in parts.items():
                if not is_cosmetic(kind):
                    named, name = deciding.setdefault(entity, {}), kind.__name__
                    while name in named:  # two mods may each have a class of this name
                        name += "'"
                    named[name] = part
        return checksum([self.tick, self.chance.state, self._store.last_id, deciding])

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle has no observer, and makes its own link to esper."""
        return vars(self) | {"observer": None, "before_tick": None, "_esper": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._link()


def step_together(worlds: Sequence[World]) -> None:
    """This does what calling `step` on each world does, but faster: each system runs in all before the next.

    The processor predicts branches much better when the same short code repeats.
    """
    plain = []
    for world in worlds:
        if world._is_plain():
            plain.append(world)
        else:
            world.step()
    for runners in zip_longest(*[world._begin_tick([]) for world in plain]):
        for runner, world in zip(runners, plain, strict=True):
            if runner is not None:
                runner.process(world)
    for world in plain:
        world.tick += 1


def _without(kind: type, events: list[Any]) -> list[Any]:
    # This is separate so that `take` does not build a closure on ticks with no events.
    return [event for event in events if not isinstance(event, kind)]

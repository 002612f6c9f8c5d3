"""This bridge makes esper's functions act on the running world, and fail clearly at any other time.

esper keeps its tables in module globals, and has no public way to choose an id or to order a query. So a
world gives esper its own tables while a mod's systems run. All use of esper's private names is here.
"""

import sys
import traceback
from collections.abc import Iterator
from typing import Any, NoReturn

import esper

from game.engine.component import Entity
from game.engine.store import Store, is_cosmetic

OUTSIDE = "arena-doble-outside"

WORLD_CALLS = {
    "create_entity": "world.spawn(*components)",
    "delete_entity": "world.despawn(entity)",
    "entity_exists": "world.exists(entity)",
    "get_entities": "world.entities()",
    "add_component": "world.attach(entity, component)",
    "remove_component": "world.detach(entity, Kind)",
    "try_remove_component": "world.detach(entity, Kind)",
    "component_for_entity": "world.get(entity, Kind)",
    "components_for_entity": "world.components_of(entity)",
    "try_component": "world.find(entity, Kind)",
    "try_components": "world.find(entity, Kind)",
    "has_component": "world.find(entity, Kind)",
    "has_components": "world.find(entity, Kind)",
    "get_component": "world.query(Kind)",
    "get_components": "world.query(*Kinds)",
    "add_processor": "world.add_system(system)",
    "remove_processor": "world.remove_system(Kind)",
    "get_processor": "world.systems",
    "process": "world.step()",
    "timed_process": "world.step()",
    "clear_database": "world.restore(snapshot)",
    "dispatch_event": "world.emit(event)",
    "set_handler": "world.events_of(Kind)",
    "remove_handler": "world.events_of(Kind)",
}


class EsperError(RuntimeError):
    """An esper function was called where it could not agree with `World`. The message names what to call."""


class _Refusal:
    """This replaces a table that esper must not use, and raises EsperError on any access."""

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def refuse(self, *_: object) -> NoReturn:
        frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
        names = [frame.f_code.co_name for frame in frames if frame.f_globals is vars(esper)]
        name = next((name for name in names if name in WORLD_CALLS), "process")
        raise EsperError(f"esper.{name} {self._reason}: use {WORLD_CALLS[name]}")

    __bool__ = __contains__ = __getitem__ = __setitem__ = __iter__ = __next__ = refuse
    add = append = clear = get = pop = refuse


_UNSAVED = _Refusal("would escape this world's schedule and snapshots")
_NO_WORLD = _Refusal("reaches a game world only inside a system, a rule or `with world.entered()`")
_contexts: dict[str, Any] = vars(esper)["_context_map"]
_contexts[OUTSIDE] = (*[_NO_WORLD] * 8, False, {}, _NO_WORLD)


class _Holders:
    """This replaces esper's set of the entities with one class of component. It iterates in order of id."""

    def __init__(self, store: Store, kind: type) -> None:
        self._store, self._kind = store, kind

    def __iter__(self) -> Iterator[Entity]:
        return iter(sorted(entity for entity, parts in self._store.entities.items() if self._kind in parts))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def add(self, _entity: Entity) -> None:
        is_cosmetic(self._kind)  # this raises TypeError for a non-component
        self._store.forget_answers()

    def discard(self, _entity: Entity) -> None:
        self._store.forget_answers()


class _Index:
    """This replaces esper's index by class, and its counter of ids."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def __next__(self) -> Entity:
        return self._store.new_id()

    def __contains__(self, _kind: type) -> bool:
        return True

    def __getitem__(self, kind: type) -> _Holders:
        return _Holders(self._store, kind)

    def __delitem__(self, _kind: type) -> None:
        """The index stores nothing, so there is nothing to delete."""

    get = __getitem__
    clear = _UNSAVED.refuse


class EsperContext:
    """Between `enter` and `leave`, esper's current world is the given store."""

    def __init__(self, store: Store) -> None:
        self._name = f"arena-doble-{id(self)}"
        self._doomed: set[Entity] = set()  # by `esper.delete_entity`, until the end of the tick
        index = _Index(store)
        storage = (index, index, store.entities, self._doomed)
        self._tables: tuple[Any, ...] = (*storage, {}, {}, _UNSAVED, _UNSAVED, True, {}, _UNSAVED)

    def enter(self) -> str:
        """This returns the argument for `leave`. A `with` block would add 5% to the cost of a tick."""
        previous = esper.current_world
        _contexts[self._name] = self._tables
        esper.switch_world(self._name)
        return previous

    def leave(self, previous: str) -> None:
        if self._doomed:
            self._doomed.intersection_update(self._tables[2])  # `despawn` may have removed some
            esper.clear_dead_entities()
        esper.switch_world(OUTSIDE if previous == "default" else previous)
        del _contexts[self._name]

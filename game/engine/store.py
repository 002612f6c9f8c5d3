"""The store is the one table of a world's entities and components, with its cached query results."""

import dataclasses
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import msgspec

from game.engine.component import Entity
from game.engine.queries import Answers, Kinds, Parts, drop_rows, put_rows, row_of


class Store:
    """esper's functions also use `entities`, so the dictionaries are changed but never replaced."""

    def __init__(self) -> None:
        self.entities: dict[Entity, Parts] = {}
        self.answers: Answers = {}
        self.singles: Parts = {}
        self.last_id = self.last_cosmetic_id = 0

    def new_id(self, *, cosmetic: bool = False) -> Entity:
        # Cosmetic entities get negative ids, so tuning effects never changes the id of another entity.
        if cosmetic:
            self.last_cosmetic_id -= 1
            return Entity(self.last_cosmetic_id)
        self.last_id += 1
        return Entity(self.last_id)

    def create(self, entity: Entity, components: Iterable[object]) -> None:
        parts = self.entities[entity] = {type(component): component for component in components}
        if self.answers:
            put_rows(self.answers, entity, parts)
            self._forget_singles(parts)

    def delete(self, entity: Entity) -> None:
        parts = self.entities.pop(entity)
        drop_rows(self.answers, entity, parts)
        self._forget_singles(parts)

    def put(self, entity: Entity, component: object) -> None:
        parts = self.entities[entity]
        parts[type(component)] = component
        put_rows(self.answers, entity, parts, only=type(component))
        self.singles.pop(type(component), None)

    def remove(self, entity: Entity, kind: type) -> None:
        parts = self.entities[entity]
        if kind in parts:
            drop_rows(self.answers, entity, parts, only=kind)
            del parts[kind]
            self.singles.pop(kind, None)

    def answer(self, kinds: Kinds) -> list[Any]:
        """This runs a query that is not cached yet, and caches its rows."""
        wanted, rows = set(kinds), []
        for entity, parts in self.entities.items():
            if parts.keys() >= wanted:
                rows.append(row_of(entity, parts, kinds))
        rows.sort()
        self.answers[kinds] = rows
        return rows

    def forget_answers(self) -> None:
        self.answers.clear()
        self.singles.clear()

    def _forget_singles(self, kinds: Iterable[type]) -> None:
        for kind in kinds:
            self.singles.pop(kind, None)


def _is_cosmetic(kind: type) -> bool:
    if not (issubclass(kind, msgspec.Struct) or dataclasses.is_dataclass(kind)):
        advice = (
            "pass an instance, not the class"
            if issubclass(kind, type)
            else f"make {kind.__name__} a @dataclass or a subclass of Component"
        )
        raise TypeError(f"A snapshot could not save this component: {advice}.")
    return getattr(kind, "cosmetic", False) is True


is_cosmetic: Callable[[type], bool] = cache(_is_cosmetic)
"""This says whether checksums leave out a class of component. It raises TypeError for a non-component."""

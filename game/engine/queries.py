"""This module updates cached query results in place, so that one new arrow does not rebuild them all.

A list of rows is replaced and never changed, because a system may be looping over it.
"""

from bisect import bisect_left
from typing import Any

from game.engine.component import Entity

Kinds = tuple[type, ...]
Parts = dict[type, Any]
"""This maps a class to one entity's component of that class."""
Answers = dict[Kinds, list[Any]]
"""This maps each cached query to its rows `(entity, *components)`, in order of id."""


def row_of(entity: Entity, parts: Parts, kinds: Kinds) -> tuple[Any, ...]:
    row: list[Any] = [entity]
    for kind in kinds:
        row.append(parts[kind])
    return tuple(row)


def put_rows(answers: Answers, entity: Entity, parts: Parts, only: type | None = None) -> None:
    """This adds or replaces an entity's row in each cached query that it matches and that includes `only`."""
    for kinds in _matching(answers, parts, only):
        rows = answers[kinds] = answers[kinds].copy()
        place = bisect_left(rows, (entity,))
        was_there = place < len(rows) and rows[place][0] == entity
        rows[place : place + was_there] = [row_of(entity, parts, kinds)]


def drop_rows(answers: Answers, entity: Entity, parts: Parts, only: type | None = None) -> None:
    """This undoes `put_rows`. `parts` are the components that the entity had until now."""
    for kinds in _matching(answers, parts, only):
        rows = answers[kinds] = answers[kinds].copy()
        del rows[bisect_left(rows, (entity,))]


def _matching(answers: Answers, parts: Parts, only: type | None) -> list[Kinds]:
    return [kinds for kinds in filter(set(parts).issuperset, answers) if only is None or only in kinds]

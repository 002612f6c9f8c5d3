"""Keeps the answers to a world's queries up to date, so that one arrow does not rebuild a crowd's rows.

A list of rows is replaced and never changed, because a system may be looping over it.
"""

from bisect import bisect_left
from typing import Any

from game.engine.component import Entity

Kinds = tuple[type, ...]
Parts = dict[type, Any]
"""One entity's components, by class."""
Answers = dict[Kinds, list[Any]]
"""The rows `(entity, *components)` of each query asked so far, in order of id."""


def row_of(entity: Entity, parts: Parts, kinds: Kinds) -> tuple[Any, ...]:
    row: list[Any] = [entity]
    for kind in kinds:
        row.append(parts[kind])
    return tuple(row)


def put_rows(answers: Answers, entity: Entity, parts: Parts, only: type | None = None) -> None:
    """Add or renew an entity's row in every answer that it belongs in, or in those that have one class."""
    for kinds in _matching(answers, parts, only):
        rows = answers[kinds] = answers[kinds].copy()
        place = bisect_left(rows, (entity,))
        was_there = place < len(rows) and rows[place][0] == entity
        rows[place : place + was_there] = [row_of(entity, parts, kinds)]


def drop_rows(answers: Answers, entity: Entity, parts: Parts, only: type | None = None) -> None:
    """The reverse of `put_rows`. `parts` are those that the entity had until now."""
    for kinds in _matching(answers, parts, only):
        rows = answers[kinds] = answers[kinds].copy()
        del rows[bisect_left(rows, (entity,))]


def _matching(answers: Answers, parts: Parts, only: type | None) -> list[Kinds]:
    return [kinds for kinds in filter(set(parts).issuperset, answers) if only is None or only in kinds]

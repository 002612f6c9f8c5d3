"""Reads and replaces the values inside components and events, however deeply they are nested."""

import copy
import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from game.engine.component import fields_of

Path = tuple[Any, ...]
"""A component's class, and then the field names, keys and indexes that lead to a value."""


def leaves(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """Each value that holds no others, after its path."""
    children = _children(value)
    for key, child in children.items():
        yield from leaves(child, (*path, key))
    if not children:
        yield path, value


def leaves_of(components: Iterable[Any]) -> dict[Path, Any]:
    return {path: value for each in components for path, value in leaves(each, (type(each),))}


def replaced(value: Any, steps: Path, new: object) -> Any:
    """A copy of `value` with `new` at the end of these steps. Frozen records and tuples are copied too."""
    if not steps:
        return new
    children = _children(value)
    child = children[steps[0]] = replaced(children[steps[0]], steps[1:], new)
    if isinstance(value, dict):
        return children
    if isinstance(value, list | tuple):
        return getattr(value, "_make", type(value))(children.values())
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.replace(value, **{steps[0]: child})
    object.__setattr__(value := copy.copy(value), steps[0], child)
    return value


def is_number(value: object) -> bool:
    return type(value) in (int, float, bool)


def name_of(steps: Path) -> str:
    return ".".join(str(getattr(step, "__name__", step)) for step in steps)


def text_of(value: object) -> str:
    if isinstance(value, float):
        return repr(round(value, 4) + 0.0)  # with its point, which tells it from a whole number
    return "" if _is_record(value) else repr(sorted(value, key=str) if isinstance(value, set) else value)


def _children(value: Any) -> dict[Any, Any]:
    if _is_record(value):
        return fields_of(value)
    if isinstance(value, list | tuple):
        return dict(enumerate(value))
    return dict(value) if isinstance(value, dict) else {}


def _is_record(value: object) -> bool:
    return isinstance(value, msgspec.Struct) or dataclasses.is_dataclass(type(value))

"""The base types of everything that a world holds."""

import dataclasses
from typing import Any, ClassVar, NewType

import msgspec

Entity = NewType("Entity", int)
"""An entity's id. It survives snapshots, and is the same in every process."""


class _QuickFields(msgspec.StructMeta):
    """Makes setting a field three times quicker.

    msgspec watches every assignment on behalf of the cycle collector, which plain data has no use for.
    A class with options, a mix-in or hooks of its own is left as msgspec makes it.
    """

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **options: Any) -> Any:
        is_plain = not options and all(base is msgspec.Struct or _is_quick(base) for base in bases)
        is_plain = is_plain and not {"__setattr__", "__delattr__"} & body.keys()
        options.setdefault("gc", not is_plain)
        kind: Any = super().__new__(cls, name, bases, body, **options)
        if is_plain:
            kind.__setattr__, kind.__delattr__ = object.__setattr__, object.__delattr__
        return kind


def _is_quick(kind: type) -> bool:
    return isinstance(kind, _QuickFields) and vars(kind).get("__setattr__") is object.__setattr__


class Component(msgspec.Struct, metaclass=_QuickFields):
    """Plain data on an entity. Snapshots and checksums need only its fields' annotations."""

    cosmetic: ClassVar[bool] = False
    """True for data that decides nothing, which checksums leave out."""


class Event(msgspec.Struct, frozen=True):
    """Something that happened on this tick, for later systems and for views."""


def fields_of(data: Any) -> dict[str, Any]:
    """The fields of a component or an event, by name, whether it is a struct or a dataclass."""
    if isinstance(data, msgspec.Struct):
        return msgspec.structs.asdict(data)
    return {field.name: getattr(data, field.name) for field in dataclasses.fields(data)}

"""This module has the base types of everything that a world holds."""

import dataclasses
from typing import Any, ClassVar, NewType

import msgspec

Entity = NewType("Entity", int)
"""An entity is an integer id, which `World.spawn` returns.

An id is never reused. It survives snapshots, and is the same in every process.
"""


class _QuickFields(msgspec.StructMeta):
    """This metaclass makes setting a field three times faster.

    msgspec watches every assignment for the cycle collector, which plain data does not need. A class with
    options, a mix-in or hooks of its own is left as msgspec makes it.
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
    """A component is plain data on an entity. Subclass it, and annotate each field as in a dataclass.

    Snapshots and checksums are made from the annotations, so a field must hold the type that it declares:
    numbers, strings, entities, or lists, tuples, dictionaries and structs of them. An entity has at most one
    component of each class. A `@dataclass` also works as a component.

    Set `cosmetic = True` in the class if its data is only shown, so that checksums leave it out.
    """

    cosmetic: ClassVar[bool] = False
    """This is True for data that never affects the result. Checksums leave such data out."""


class Event(msgspec.Struct, frozen=True):
    """An event is an immutable record of something that happened on this tick.

    Subclass it as `class Boom(Event, frozen=True)`, and annotate its fields. A system sends one with
    `World.emit`. Later systems read it with `World.events_of`, and a `Mod.on` hook can show it. Events are
    cleared when the next tick starts.
    """


def fields_of(data: Any) -> dict[str, Any]:
    """This returns the fields of a component or an event by name, for a struct or a dataclass."""
    if isinstance(data, msgspec.Struct):
        return msgspec.structs.asdict(data)
    return {field.name: getattr(data, field.name) for field in dataclasses.fields(data)}


def is_foreign(kind: type) -> bool:
    """This returns whether a class comes from outside the game: from a mod, a plug-in or a script."""
    return not kind.__module__.startswith("game.")

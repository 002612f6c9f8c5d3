"""The base types of everything that a world holds."""

from typing import ClassVar, NewType

import msgspec

Entity = NewType("Entity", int)
"""An id that survives snapshots and is the same in every process, unlike esper's own."""


class Component(msgspec.Struct):
    """Plain data on an entity. Snapshots and checksums need only its fields' annotations."""

    cosmetic: ClassVar[bool] = False
    """True for data that decides nothing, which checksums leave out."""


class Event(msgspec.Struct, frozen=True):
    """Something that happened on this tick, for later systems and for views."""

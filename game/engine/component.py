"""The base types of everything that a world holds."""

from types import FunctionType
from typing import Any, ClassVar, NewType

import msgspec

Entity = NewType("Entity", int)
"""An id that survives snapshots and is the same in every process, unlike esper's own."""


class _QuickFields(msgspec.StructMeta):
    """Makes setting a field three times quicker.

    msgspec watches every assignment on behalf of the cycle collector, which plain data has no use for.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments)
        kind: Any = self
        hooks = kind.__setattr__, kind.__delattr__
        has_its_own = any(isinstance(hook, FunctionType) for hook in hooks)
        if not (kind.__struct_config__.gc or kind.__struct_config__.frozen or has_its_own):
            kind.__setattr__, kind.__delattr__ = object.__setattr__, object.__delattr__


class Component(msgspec.Struct, metaclass=_QuickFields, gc=False):
    """Plain data on an entity. Snapshots and checksums need only its fields' annotations."""

    cosmetic: ClassVar[bool] = False
    """True for data that decides nothing, which checksums leave out."""


class Event(msgspec.Struct, frozen=True):
    """Something that happened on this tick, for later systems and for views."""

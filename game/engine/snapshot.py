"""A world's whole state, frozen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from game.engine.component import Component, Entity


class FrozenEntity(NamedTuple):
    entity: Entity
    kinds: tuple[type[Component], ...]
    fields: bytes

    @classmethod
    def of(cls, entity: Entity, components: Sequence[Component]) -> "FrozenEntity":
        return cls(entity, tuple(map(type, components)), msgspec.msgpack.encode(components))

    def thaw(self) -> tuple[Component, ...]:
        """New components, equal to those that were frozen."""
        return _decoder(self.kinds).decode(self.fields)


class Snapshot(NamedTuple):
    """Immutable, so it can be restored any number of times. It is for memory, not for files."""

    tick: int
    chance: int
    last_id: int
    last_cosmetic_id: int
    entities: tuple[FrozenEntity, ...]


@lru_cache(maxsize=1024)
def _decoder(kinds: tuple[type[Component], ...]) -> msgspec.msgpack.Decoder[tuple[Component, ...]]:
    layout: Any = tuple.__class_getitem__(kinds)
    return msgspec.msgpack.Decoder(layout)

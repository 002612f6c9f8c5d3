"""A snapshot is an immutable copy of a world's whole state."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, get_type_hints

import msgspec

from game.engine.component import Entity, fields_of, is_foreign
from game.engine.errors import UserError


class SnapshotError(UserError, msgspec.ValidationError):
    """A component holds a value that its field's annotation does not allow. The message names the field."""


class FrozenEntity(NamedTuple):
    """This is one entity, with its components serialised as MessagePack."""

    entity: Entity
    kinds: tuple[type, ...]
    fields: bytes

    @classmethod
    def of(cls, entity: Entity, components: Sequence[Any]) -> "FrozenEntity":
        kinds = tuple(map(type, components))
        try:
            frozen = cls(entity, kinds, msgspec.msgpack.encode(components))
            if _has_foreign(kinds):  # a mod's mistake is better found now than at the next rollback
                _decoder(kinds).decode(frozen.fields)
        except (TypeError, OverflowError, msgspec.ValidationError) as error:
            raise _blame(entity, kinds, components, error) from None
        return frozen

    def thaw(self) -> tuple[Any, ...]:
        """This returns new components, equal to those that were saved."""
        try:
            return _decoder(self.kinds).decode(self.fields)
        except msgspec.ValidationError as error:
            raise _blame(self.entity, self.kinds, msgspec.msgpack.decode(self.fields), error) from None


class Snapshot(NamedTuple):
    """A snapshot is immutable, so it can be restored many times. It is for memory, not for files."""

    tick: int
    chance: int
    last_id: int
    last_cosmetic_id: int
    entities: tuple[FrozenEntity, ...]


@lru_cache(maxsize=1024)
def _decoder(kinds: tuple[type, ...]) -> msgspec.msgpack.Decoder[tuple[Any, ...]]:
    layout: Any = tuple.__class_getitem__(kinds)
    return msgspec.msgpack.Decoder(layout)


@lru_cache(maxsize=1024)
def _has_foreign(kinds: tuple[type, ...]) -> bool:
    return any(map(is_foreign, kinds))


def _blame(entity: Entity, kinds: Sequence[type], held: Sequence[Any], error: Exception) -> SnapshotError:
    """This finds the bad field by trying each alone. `held` has components, or dictionaries of fields."""
    for kind, component in zip(kinds, held, strict=True):
        for name, annotation in get_type_hints(kind, include_extras=True).items():
            values = component if isinstance(component, dict) else fields_of(component)
            try:
                if name in values:
                    msgspec.msgpack.decode(msgspec.msgpack.encode(values[name]), type=annotation)
            except (TypeError, OverflowError, msgspec.ValidationError) as cause:
                where = f"{kind.__name__}.{name} of entity {entity} is {values[name]!r:.60}"
                return SnapshotError(f"{where}, which a snapshot cannot restore: {cause}")
    return SnapshotError(f"A snapshot cannot restore entity {entity}: {error}")

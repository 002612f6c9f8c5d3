"""Timed effects on a fighter or a gladiator, such as a slow, a burn or armour."""

from typing import Annotated, Literal

import msgspec

from game.engine.component import Component, Entity
from game.engine.data import Amount, Positive, Record


class Status(Record, frozen=True):
    """A kind of timed effect, made by `Mod.status` and given by `apply_status`.

    `speed`, `damage_dealt` and `damage_taken` are factors. Each applies once per stack, as
    `damage_per_second` does. `stacking` says what applying it again does: "refresh" restarts its time,
    "extend" adds to its time, and "stack" restarts its time and adds a stack, up to `max_stacks`.
    """

    id: str
    seconds: Positive
    stacking: Literal["refresh", "extend", "stack"] = "refresh"
    max_stacks: Annotated[int, msgspec.Meta(ge=1, le=100)] = 3
    speed: Amount = 1.0
    damage_dealt: Amount = 1.0
    damage_taken: Amount = 1.0
    damage_per_second: Amount = 0.0


class ActiveStatus(msgspec.Struct):
    """A status that an entity is under. `source` gets the credit for its damage, and `age` is in ticks."""

    status: Status
    source: Entity | None = None
    ticks_left: int = 0
    stacks: int = 1
    age: int = 0


class Statuses(Component):
    """All the statuses that an entity is under, by id. It goes when the last one ends."""

    active: dict[str, ActiveStatus] = {}

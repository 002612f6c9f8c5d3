"""A status is a timed effect on a fighter or a gladiator, such as a slow, a burn or armour."""

from typing import Annotated, Literal

import msgspec

from game.engine.component import Component, Entity
from game.engine.data import Amount, Positive, Record


class Status(Record, frozen=True):
    """A status is a kind of timed effect. `Mod.status` creates one, and `apply_status` gives it to an entity.

    - `id`: its unique name, "MOD.NAME".
    - `seconds`: how long it lasts.
    - `stacking`: what applying it again does. "refresh" restarts its time, "extend" adds to its time, and
      "stack" restarts its time and adds a stack.
    - `max_stacks`: the most stacks that "stack" can reach, from 1 to 100.
    - `speed`, `damage_dealt`, `damage_taken`: factors on the bearer's walking speed, the damage that it deals
      and the damage that it takes. Each applies once per stack.
    - `damage_per_second`: the HP lost per second and per stack. Half of it is dealt every half second.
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
    """This is a status on one entity. `source` is the dealer of its damage, and `age` is in ticks."""

    status: Status
    source: Entity | None = None
    ticks_left: int = 0
    stacks: int = 1
    age: int = 0


class Statuses(Component):
    """This holds all of an entity's statuses, by id. It is removed when the last one ends."""

    active: dict[str, ActiveStatus] = {}

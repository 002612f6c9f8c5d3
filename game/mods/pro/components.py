"""The components and events of the pro rules. Times are in ticks."""

from game.mods import Component, Entity, Event


class Chain(Component):
    """Whether a fighter's attack has hit or been blocked, and so can be cancelled into a heavier one."""

    landed: bool = False


class Recoil(Component):
    """What a fighter has suffered since it could last act.

    `taken` is a share of its full HP. While it is `flying` from a heavy blow, the ropes bounce it.
    """

    hits: int = 0
    taken: float = 0.0
    blocking: bool = False
    flying: int = 0
    bounced: bool = False


class Held(Component):
    """A fighter in the grip of a throw."""

    by: Entity


class AuraMeter(Component):
    """It is full at 1, and carries from round to round."""

    share: float = 0.0


class Ropes(Component):
    """How far the `Boundary` has closed in, in arena units."""

    closed_by: float = 0.0


class HitStop(Component):
    ticks_left: int = 0


class CounterHit(Event, frozen=True):
    victim: Entity


class ArmourHeld(Event, frozen=True):
    """A strike has hurt `victim`, and failed to interrupt it."""

    victim: Entity


class Grabbed(Event, frozen=True):
    thrower: Entity
    victim: Entity


class ThrowBroken(Event, frozen=True):
    thrower: Entity
    victim: Entity


class Bounced(Event, frozen=True):
    victim: Entity


class RopesClosing(Event, frozen=True):
    """The ropes have begun to close in."""


class AuraFilled(Event, frozen=True):
    fighter: Entity


class AuraSpent(Event, frozen=True):
    """`move` is "skill" or "burst"."""

    fighter: Entity
    move: str

"""These are the components and events of the pro rules. Times are in ticks."""

from game.engine.component import Component, Entity, Event


class Chain(Component):
    """This says whether a fighter's attack has `landed`, on a body or a guard, and so can be cancelled."""

    landed: bool = False


class Recoil(Component):
    """This is what a fighter has suffered since it could last act, under the pro rules.

    - `hits`, `taken`: the hits of the combo, and the share of its full HP by which they are scaled.
    - `blocking`: whether its stun is that of a block.
    - `flying`: the ticks for which a heavy blow still carries it, and the ropes would bounce it.
    - `bounced`: whether they have.
    """

    hits: int = 0
    taken: float = 0.0
    blocking: bool = False
    flying: int = 0
    bounced: bool = False


class Held(Component):
    """This marks a fighter in the grip of a throw `by` its rival. It can still break free."""

    by: Entity


class AuraMeter(Component):
    """This is a fighter's aura under the pro rules. It is full at a `share` of 1, and outlasts a round."""

    share: float = 0.0


class Ropes(Component):
    """This says how far the pro rules have closed the `Boundary` in, in arena units."""

    closed_by: float = 0.0


class HitStop(Component):
    """This is the freeze after a hit or a block, under the pro rules. A world has one."""

    ticks_left: int = 0


class CounterHit(Event, frozen=True):
    """A strike by `attacker` has hit `victim` in the start-up of its own move."""

    attacker: Entity
    victim: Entity


class ArmourHeld(Event, frozen=True):
    """A strike has hurt `victim`, and failed to interrupt it."""

    victim: Entity


class Grabbed(Event, frozen=True):
    """A throw by `thrower` has reached `victim`."""

    thrower: Entity
    victim: Entity


class ThrowBroken(Event, frozen=True):
    """The fighter `victim` has broken a throw by `thrower`."""

    thrower: Entity
    victim: Entity


class Bounced(Event, frozen=True):
    """The ropes have bounced `victim` back."""

    victim: Entity


class RopesClosing(Event, frozen=True):
    """The ropes have begun to close in."""


class AuraFilled(Event, frozen=True):
    """The aura of `fighter` has become full."""

    fighter: Entity


class AuraSpent(Event, frozen=True):
    """A `fighter` has spent its aura on a `move`: "skill" or "burst"."""

    fighter: Entity
    move: str

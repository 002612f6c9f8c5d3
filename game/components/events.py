"""Systems emit these events during a duel's tick, in this order."""

from game.components.match import Result
from game.engine.component import Entity, Event


class AttackStarted(Event, frozen=True):
    """`InputSystem` emits this event when an attack's wind-up begins.

    `attacker` is the fighter's entity, and `move` is the attack's key, such as "attack1".
    """

    attacker: Entity
    move: str


class AttackReleased(Event, frozen=True):
    """`AttackSystem` emits this event when the wind-up ends, and the attack can start to hit.

    `attacker` is the fighter's entity, and `move` is the attack's key, such as "attack1".
    """

    attacker: Entity
    move: str


class Contact(Event, frozen=True):
    """`AttackSystem` emits this event when an attack reaches the rival, before the combo and the damage.

    - `attacker`, `victim`: the two entities.
    - `move`: the attack's key, such as "attack1".
    - `dealt`: the HP already taken, once the abilities of a class duel have dealt the damage; otherwise None.
    - `source`: the (x, z) that a shot or a blast comes from, or None for the attacker's own body.
    - `power`: a factor on the move's damage.

    Only the pro rules read `source` and `power`. `ComboSystem` turns it into a `Hit`. Withdraw it right after
    `AttackSystem` to make the attack miss.
    """

    attacker: Entity
    victim: Entity
    move: str
    dealt: float | None = None
    source: tuple[float, float] | None = None
    power: float = 1.0


class Hit(Event, frozen=True):
    """`ComboSystem` emits this event for an attack that lands, and `DamageSystem` applies it.

    - `attacker`, `victim`: the two entities.
    - `move`: the attack's key, such as "attack1".
    - `combo`: this hit's number in the combo, from 1.
    - `damage`: the final damage, in HP.
    - `already_dealt`: True if the HP was taken earlier on this tick: with classes, or the pro rules.
    """

    attacker: Entity
    victim: Entity
    move: str
    combo: int
    damage: float
    already_dealt: bool = False


class Knockout(Event, frozen=True):
    """The game emits this event when damage takes the entity `victim` to 0 HP.

    The victim can be any entity with `Health`, not only a fighter.
    """

    victim: Entity


class MatchEnded(Event, frozen=True):
    """The game emits this event once, when a duel ends. `result` is "p1", "p2" or "draw".

    Under rules with rounds, `RefereeSystem` emits it for each round. Unless the match is over, the next
    system replaces it with `RoundEnded`.
    """

    result: Result

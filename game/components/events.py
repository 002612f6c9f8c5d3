"""Systems emit these events during a duel's tick, in this order."""

from game.components.match import Result
from game.content.figures import MoveName
from game.engine.component import Entity, Event


class AttackStarted(Event, frozen=True):
    """`InputSystem` emits this event when an attack's wind-up begins.

    `attacker` is the fighter's entity, and `move` is the attack's key, such as "attack1".
    """

    attacker: Entity
    move: MoveName


class AttackReleased(Event, frozen=True):
    """`AttackSystem` emits this event when the wind-up ends, and the attack can start to hit.

    `attacker` is the fighter's entity, and `move` is the attack's key, such as "attack1".
    """

    attacker: Entity
    move: MoveName


class Contact(Event, frozen=True):
    """`AttackSystem` emits this event when an attack reaches the rival, before the combo and the damage.

    - `attacker`, `victim`: the two entities.
    - `move`: the attack's key, such as "attack1".
    - `dealt`: the HP already taken, once the abilities of a class duel have dealt the damage; otherwise None.

    `ComboSystem` turns it into a `Hit`. Withdraw it right after `AttackSystem` to make the attack miss.
    """

    attacker: Entity
    victim: Entity
    move: MoveName
    dealt: float | None = None


class Hit(Event, frozen=True):
    """`ComboSystem` emits this event for an attack that lands, and `DamageSystem` applies it.

    - `attacker`, `victim`: the two entities.
    - `move`: the attack's key, such as "attack1".
    - `combo`: this hit's number in the combo, from 1.
    - `damage`: the final damage, in HP.
    - `already_dealt`: True in a class duel, where the HP was taken earlier on this tick.
    """

    attacker: Entity
    victim: Entity
    move: MoveName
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

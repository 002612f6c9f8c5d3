"""What systems tell during a tick, in the order in which it can happen."""

from game.components.match import Result
from game.content.figures import MoveName
from game.engine.component import Entity, Event


class AttackStarted(Event, frozen=True):
    attacker: Entity
    move: MoveName


class AttackReleased(Event, frozen=True):
    """The wind-up is over: the attack can hit from this tick on."""

    attacker: Entity
    move: MoveName


class Contact(Event, frozen=True):
    """An attack has reached its victim. `dealt` is the HP already taken, if abilities dealt it."""

    attacker: Entity
    victim: Entity
    move: MoveName
    dealt: float | None = None


class Hit(Event, frozen=True):
    """A contact with its place in the combo and the damage that it deals."""

    attacker: Entity
    victim: Entity
    move: MoveName
    combo: int
    damage: float
    already_dealt: bool = False


class Knockout(Event, frozen=True):
    victim: Entity


class MatchEnded(Event, frozen=True):
    result: Result

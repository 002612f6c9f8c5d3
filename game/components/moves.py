"""These components hold a fighter's own moves, and mark other things that attacks can hit."""

from game.content.figures import Move
from game.content.moves import MoveLook
from game.engine.component import Component, Entity, Event


class Moveset(Component):
    """This holds the frame data of the keys on which a fighter differs from the default moves."""

    moves: dict[str, Move] = {}


class MoveLooks(Component):
    """This holds the look and the sounds of the moves in a fighter's `Moveset`."""

    cosmetic = True

    looks: dict[str, MoveLook] = {}


class Hurtbox(Component):
    """This component lets attacks hit an entity that is not a fighter, such as a barrel or a pet.

    The entity needs a `Transform`. Each attack hits it at most once. A hit emits `TargetHit`, and takes the
    move's damage from the entity's `Health`, if it has one.

    - `radius`: its size, in arena units.
    - `owner`: a fighter whose attacks never hit it, or None.
    - `hit_by`: the fighters whose latest attack has hit it. The game maintains this field.
    """

    radius: float = 0.4
    owner: Entity | None = None
    hit_by: tuple[Entity, ...] = ()


class TargetHit(Event, frozen=True):
    """`AttackSystem` emits this event when an attack hits an entity with a `Hurtbox`.

    `attacker` is the fighter, `target` is that entity, and `move` is the attack's key, such as "attack1".
    """

    attacker: Entity
    target: Entity
    move: str

"""A fighter's own moves, and what else its attacks can hit."""

from game.content.figures import Move, MoveName
from game.content.moves import MoveLook
from game.engine.component import Component, Entity, Event


class Moveset(Component):
    """The frame data of the keys on which this fighter differs from the usual moves."""

    moves: dict[MoveName, Move] = {}


class MoveLooks(Component):
    """The look and the sounds of the moves in this fighter's `Moveset`."""

    cosmetic = True

    looks: dict[MoveName, MoveLook] = {}


class Hurtbox(Component):
    """Lets attacks hit an entity that is not a fighter, such as a barrel or a pet. It needs a `Transform`.

    Each attack hits it once, within `radius` of its centre, and its `owner`'s attacks never do. A hit emits
    `TargetHit`, and takes the move's damage from its `Health` if it has one. The game keeps `hit_by`.
    """

    radius: float = 0.4
    owner: Entity | None = None
    hit_by: tuple[Entity, ...] = ()


class TargetHit(Event, frozen=True):
    """`attacker` has hit `target`, an entity with a `Hurtbox`, with the move on the key `move`."""

    attacker: Entity
    target: Entity
    move: MoveName

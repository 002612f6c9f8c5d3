"""Damage on its way to a victim, in any mode, with or without classes."""

from dataclasses import dataclass

from game.components.gladiator import BlowKind
from game.content.figures import MoveName
from game.engine.component import Entity
from game.engine.world import World

NOBODY = Entity(0)
"""The dealer of a hazard's damage. No entity has this id."""


@dataclass(slots=True)
class Blow:
    """Damage that is about to be dealt, or has just been.

    `dealer` is `NOBODY` for a hazard. `kind` is "contact", "ranged", "lingering" or "reflected". `move` is
    the key, if it is a duel's attack, and `blocked` is whether a guard has cut it down. `special` is for
    the dealer's ability to mark it on the way out.
    """

    dealer: Entity
    victim: Entity
    amount: float
    kind: BlowKind
    special: bool = False
    avoided: bool = False
    move: MoveName | None = None
    blocked: bool = False


def modified(world: World, blow: Blow) -> float:
    """The blow's amount, once every system's `modify_damage` has seen it."""
    for modify in world.schedule.hooks("modify_damage"):
        modify(world, blow)
    return max(0.0, blow.amount)

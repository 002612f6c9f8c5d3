"""A blow is damage that is being dealt, in any mode, with or without classes."""

from dataclasses import dataclass

from game.components.gladiator import BlowKind
from game.engine.component import Entity
from game.engine.world import World

NOBODY = Entity(0)
"""This entity id means "no entity". It is the dealer of a hazard's damage.

No entity has this id, so compare with it before you pass a dealer to `World.get` or `World.find`.
"""


@dataclass(slots=True)
class Blow:
    """A blow is damage that is being dealt. `modify_damage` and the hooks of an `Ability` receive one.

    - `dealer`: the entity that deals it, or `NOBODY` for a hazard.
    - `victim`: the entity that takes it.
    - `amount`: the damage, in HP. Hooks may change it.
    - `kind`: "contact" for a melee hit, "ranged" for a shot, a blast or a minion, "lingering" for damage over
      time, or "reflected" for damage sent back.
    - `special`: a flag that the dealer's ability may set in `outgoing`, and read in `dealt`.
    - `avoided`: True once the victim's ability has cancelled it.
    - `move`: the attack's key, such as "attack1", if it is a duel's attack; otherwise None.
    - `blocked`: True if it is the small damage that passes through a guard.
    - `counter`: True under the pro rules if it strikes the start-up of the victim's attack.
    """

    dealer: Entity
    victim: Entity
    amount: float
    kind: BlowKind
    special: bool = False
    avoided: bool = False
    move: str | None = None
    blocked: bool = False
    counter: bool = False


def modified(world: World, blow: Blow) -> float:
    """This runs every system's `modify_damage` hook on the blow, and returns the final amount."""
    for modify in world.schedule.hooks("modify_damage"):
        modify(world, blow)
    return max(0.0, blow.amount)

"""All that a CPU may know of a fight: what a person could see. No key and no intent is in it."""

from collections.abc import Mapping, Sequence

import msgspec

from game.components import AttackState, Knockback, Match, Stun, Transform, Walk
from game.components.markers import Danger, Prize
from game.components.status import Statuses
from game.components.versus import Guard
from game.content.figures import Move, classic_figures
from game.modes.duel import Duel
from game.systems.status import status_factor


class Seen(msgspec.Struct, frozen=True):
    """One fighter. Places are complex numbers, x + z·i; `at` is where a push under way will leave it."""

    at: complex
    attack: str | None
    attack_age: int
    stunned_for: int
    guarding: bool
    speed: float
    moves: Mapping[str, Move] = msgspec.field(default_factory=lambda: classic_figures().moves)


class Sight(msgspec.Struct, frozen=True):
    tick: int
    stopped: bool
    own: Seen
    rival: Seen
    dangers: Sequence[tuple[complex, float]] = ()
    """The centre and the radius of each."""
    prizes: Sequence[complex] = ()


def look(duel: Duel, side: int) -> Sight:
    world = duel.world
    own, rival = _seen(duel, side), _seen(duel, 1 - side)
    dangers = [
        (complex(at.x, at.z), danger.radius)
        for _, danger, at in world.query(Danger, Transform)
        if danger.owner != duel.fighters[side]
    ]
    prizes = [complex(at.x, at.z) for _, _, at in world.query(Prize, Transform)]
    return Sight(world.tick, world.single(Match).stopped, own, rival, dangers, prizes)


def _seen(duel: Duel, side: int) -> Seen:
    world, entity = duel.world, duel.fighters[side]
    body, push, attack = (
        world.get(entity, Transform),
        world.get(entity, Knockback),
        world.get(entity, AttackState),
    )
    guard = world.find(entity, Guard)
    at = complex(body.x + push.x * push.ticks_left, body.z + push.z * push.ticks_left)
    return Seen(
        at,
        attack.move,
        attack.age,
        world.get(entity, Stun).ticks_left,
        bool(guard and guard.up),
        world.get(entity, Walk).speed
        * (status_factor(world, entity, "speed") if world.query(Statuses) else 1),
        duel.moves(side),
    )

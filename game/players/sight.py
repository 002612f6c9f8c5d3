"""All that a CPU may know of a fight: what a person could see. No key and no intent is in it."""

from collections.abc import Mapping, Sequence

import msgspec

from game.components import AttackState, Fighter, Health, Knockback, Match, Stun, Transform, Walk
from game.components.body import Boundary
from game.components.gladiator import Empowered, Gauge, Intangible, Minion
from game.components.markers import Danger, Prize
from game.components.moves import Hurtbox
from game.components.pro import AuraMeter, HitStop
from game.components.status import Statuses
from game.components.versus import Dash, Guard
from game.content.figures import Move, classic_figures
from game.engine.component import Entity
from game.engine.world import World
from game.modes.duel import Duel
from game.systems.status import status_factor


class Seen(msgspec.Struct, frozen=True, gc=False):
    """One fighter. Places are complex numbers, x + z·i; `at` is where a push under way will leave it."""

    at: complex
    attack: str | None
    attack_age: int
    stunned_for: int
    guarding: bool
    speed: float
    moves: Mapping[str, Move] = msgspec.field(default_factory=lambda: classic_figures().moves)
    cooldowns: Mapping[str, int] = {}
    hp: float = 100.0
    max_hp: float = 100.0
    dashing_for: int = 0
    dash_step: complex = 0j
    dash_ready_in: int = 0
    guard_broken_for: int = 0
    has_aura: bool = False
    """Whether its aura is full, or has just bought the Skill that is under way."""
    gauge: float = 1.0
    gauge_is_lit: bool = False
    intangible: bool = False

    @property
    def is_reeling(self) -> bool:
        return self.stunned_for > 0 and not self.guarding


class Sight(msgspec.Struct, frozen=True, gc=False):
    tick: int
    stopped: bool
    own: Seen
    rival: Seen
    dangers: Sequence[tuple[complex, float]] = ()
    """The centre and the radius of each."""
    prizes: Sequence[complex] = ()
    shots: Mapping[Entity, complex] = {}
    """What the rival has let loose that cannot be struck."""
    targets: Sequence[complex] = ()
    """And what can: its pets, wards and clones."""
    frozen_for: int = 0
    ticks_left: int = 0
    radius: float | None = None
    """That of ropes which may close in."""
    is_lured: bool = False
    """Whether a decoy has turned it away from its rival."""


def look(duel: Duel, side: int) -> Sight:
    world, own = duel.world, duel.fighters[side]
    match, stops, ropes = world.single(Match), world.query(HitStop), world.query(Boundary)
    dangers, shots, targets = [], {}, []
    for _, danger, at in world.query(Danger, Transform):
        if danger.owner != own:
            dangers.append((complex(at.x, at.z), danger.radius))
    for entity, minion, at in world.query(Minion, Transform):
        if minion.owner != own and world.find(entity, Hurtbox):
            targets.append(complex(at.x, at.z))
        elif minion.owner != own and not world.find(entity, Health):
            shots[entity] = complex(at.x, at.z)
    prizes = world.query(Prize, Transform)
    return Sight(
        world.tick,
        match.stopped,
        _seen(duel, side),
        _seen(duel, 1 - side),
        dangers,
        [complex(at.x, at.z) for _, _, at in prizes] if prizes else (),
        shots,
        targets,
        stops[0][1].ticks_left if stops else 0,
        match.ticks_left,
        ropes[0][1].radius if ropes else None,
        world.get(own, Fighter).rival != duel.fighters[1 - side],
    )


def place_of(world: World, fighter: Entity) -> complex:
    """This returns where a fighter is, or where the push under way will leave it."""
    body, push = world.get(fighter, Transform), world.get(fighter, Knockback)
    return complex(body.x + push.x * push.ticks_left, body.z + push.z * push.ticks_left)


def _seen(duel: Duel, side: int) -> Seen:
    world, entity = duel.world, duel.fighters[side]
    get, find = world.get, world.find
    guard, aura, gauge = find(entity, Guard), find(entity, AuraMeter), find(entity, Gauge)
    attack, health, dash = get(entity, AttackState), get(entity, Health), find(entity, Dash)
    return Seen(
        place_of(world, entity),
        attack.move,
        attack.age,
        get(entity, Stun).ticks_left,
        guard.up if guard else False,
        get(entity, Walk).speed * (status_factor(world, entity, "speed") if world.query(Statuses) else 1),
        duel.moves(side),
        attack.cooldowns.copy(),
        health.hp,
        health.max_hp,
        dash.ticks_left if dash else 0,
        complex(dash.x, dash.z) if dash else 0j,
        dash.cooldown if dash else 0,
        guard.broken_left if guard else 0,
        aura is not None and (aura.share >= 1 or (attack.move == "skill" and bool(find(entity, Empowered)))),
        gauge.share if gauge else 1.0,
        gauge.active if gauge else False,
        find(entity, Intangible) is not None,
    )

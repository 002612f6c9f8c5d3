"""A mod's rule changes bodies with these functions, in the duel and in the Coliseum."""

from collections.abc import Sequence

from game.components import AttackState, Health, Hit, Knockback, Match, Stun
from game.components.gladiator import BlowKind, Dealt, Healed
from game.components.versus import Blocked
from game.engine.component import Entity
from game.engine.portable import total
from game.engine.world import World
from game.systems.blows import NOBODY, Blow, modified
from game.systems.damage import wound


def deal_damage(
    world: World,
    victim: Entity,
    amount: float,
    dealer: Entity | None = None,
    kind: BlowKind = "ranged",
    move: str | None = None,
    *,
    blockable_from: Entity | None = None,
) -> bool:
    """This takes `amount` HP from `victim`, an entity with `Health`, at once.

    `dealer` is the entity responsible, or None for a hazard. `kind` and `move` are as in `Blow`. Every
    `modify_damage` hook, status and class ability can change the amount. It does not stun. It emits `Dealt`,
    and `Knockout` if no HP is left. It does nothing if the victim is knocked out or despawned, or while the
    match is stopped.

    A guard counts only with `blockable_from`, the entity that the damage comes from, such as a projectile.
    A guard that faces it absorbs what it would of an attack. The result is True if the damage got through:
    it was neither blocked nor avoided.
    """
    if world.single(Match).stopped or not world.exists(victim) or world.get(victim, Health).hp <= 0:
        return False
    blow = Blow(dealer if dealer and world.exists(dealer) else NOBODY, victim, amount, kind, move=move)
    for block in world.schedule.hooks("block_blow") if blockable_from else ():
        block(world, blow, blockable_from)
    deal_blows(world, [blow])
    return not (blow.blocked or blow.avoided)


def deal_blows(world: World, blows: Sequence[Blow]) -> None:
    """This deals several `blows` together, so that none gains by being first, as `deal_damage` deals one.

    Afterwards each blow's `amount` is its final damage, and its `avoided` says whether it was cancelled.
    """
    if pipelines := world.schedule.hooks("run_pipeline"):
        pipelines[0](world, blows)
        return
    for blow in blows:
        blow.amount = round(modified(world, blow), 2)
    for blow in blows:
        if world.get(blow.victim, Health).hp > 0:
            wound(world, blow.victim, blow.amount)
        world.emit(Dealt(blow.dealer, blow.victim, blow.amount, blow.kind))


def damage_taken(world: World, victim: Entity) -> float:
    """This returns the damage dealt to `victim` so far on this tick: by hits, through a guard and by rules.

    Call it from a system that runs after `DamageSystem`.
    """
    hits = (hit.damage for hit in world.events_of(Hit) if hit.victim == victim and not hit.already_dealt)
    blocks = world.events_of(Blocked)
    chips = (block.damage for block in blocks if block.victim == victim and not block.already_dealt)
    others = (dealt.amount for dealt in world.events_of(Dealt) if dealt.victim == victim)
    return total([0.0, *hits, *chips, *others])


def heal(world: World, entity: Entity, amount: float) -> float:
    """This restores up to `amount` HP to `entity`, which needs `Health`, and returns the HP gained.

    HP never passes the maximum, and a knocked-out or despawned entity gains none. It emits `Healed` if any HP
    was gained.
    """
    if not world.exists(entity):
        return 0.0
    health = world.get(entity, Health)
    gained = min(amount, health.max_hp - health.hp)
    if gained <= 0 or health.hp <= 0:
        return 0.0
    health.hp = min(health.max_hp, health.hp + gained)
    world.emit(Healed(entity, gained))
    return gained


def push(world: World, entity: Entity, x: float, z: float, seconds: float = 0.15) -> None:
    """This slides `entity` by (`x`, `z`) over `seconds`, replacing any push in progress.

    The entity needs a `Transform`. The distance is in arena units in the duel, and in px in the Coliseum.
    It does nothing if the entity has been despawned.
    """
    ticks = max(1, round(seconds * world.tick_rate))
    if world.exists(entity):
        world.attach(entity, Knockback(x / ticks, z / ticks, ticks))


def stun(world: World, fighter: Entity, seconds: float) -> None:
    """This cancels the attack of `fighter`, and stops it from walking or attacking for `seconds`.

    A longer stun that is already in progress is kept.
    """
    attack, stunned = world.get(fighter, AttackState), world.get(fighter, Stun)
    attack.cancel()
    stunned.ticks_left = max(stunned.ticks_left, round(seconds * world.tick_rate))

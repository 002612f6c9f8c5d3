"""What a mod's rule can do to a body. Each takes effect at once, in the duel and in the Coliseum."""

from game.components import AttackState, Health, Knockback, Match, Stun
from game.components.gladiator import BlowKind, Dealt, Healed
from game.content.figures import MoveName
from game.engine.component import Entity
from game.engine.world import World
from game.systems.blows import NOBODY, Blow, modified
from game.systems.damage import wound


def deal_damage(
    world: World,
    victim: Entity,
    amount: float,
    dealer: Entity | None = None,
    kind: BlowKind = "ranged",
    move: MoveName | None = None,
) -> None:
    """Take HP from an entity with `Health`, and emit `Dealt`, and `Knockout` if none is left.

    Every `modify_damage` hook and class ability has its say, but a guard does not stop it. It does nothing
    to the fallen, or while the match is stopped. `kind` and `move` are as in `Blow`.
    """
    if world.single(Match).stopped or world.get(victim, Health).hp <= 0:
        return
    blow = Blow(dealer if dealer and world.exists(dealer) else NOBODY, victim, amount, kind, move=move)
    if pipelines := world.schedule.hooks("run_pipeline"):
        pipelines[0](world, [blow])
    else:
        amount = round(modified(world, blow), 2)
        wound(world, victim, amount)
        world.emit(Dealt(blow.dealer, victim, amount, kind))


def heal(world: World, entity: Entity, amount: float) -> float:
    """Give back HP, up to the entity's maximum, and return how much. The fallen regain none."""
    health = world.get(entity, Health)
    gained = min(amount, health.max_hp - health.hp)
    if gained <= 0 or health.hp <= 0:
        return 0.0
    health.hp = min(health.max_hp, health.hp + gained)
    world.emit(Healed(entity, gained))
    return gained


def push(world: World, entity: Entity, x: float, z: float, seconds: float = 0.15) -> None:
    """Slide an entity with a `Transform` by (x, z) over that time, in place of any push under way."""
    ticks = max(1, round(seconds * world.tick_rate))
    world.attach(entity, Knockback(x / ticks, z / ticks, ticks))


def stun(world: World, fighter: Entity, seconds: float) -> None:
    """Cancel a fighter's attack, and keep it from acting for at least that long."""
    attack, stunned = world.get(fighter, AttackState), world.get(fighter, Stun)
    attack.move, attack.age, attack.length = None, 0, 0
    stunned.ticks_left = max(stunned.ticks_left, round(seconds * world.tick_rate))

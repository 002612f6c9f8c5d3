from game.components import AttackReleased, AttackState, Contact, Fighter, Health, Hitbox, Match, Transform
from game.components.moves import Hurtbox, TargetHit
from game.content.figures import TICK_RATE, DuelTuning, Move
from game.engine.component import Entity
from game.engine.world import System, World
from game.systems.actions import deal_damage
from game.systems.moves import move_of

SLACK = 1e-9  # a rival exactly on a limit is hit, however its position rounds


class AttackSystem(System):
    """This system tests each attack, during its active ticks, against the rival and every `Hurtbox`.

    It runs after `FacingSystem`, and emits `AttackReleased`, `Contact` and `TargetHit`.
    """

    def __init__(self, figures: DuelTuning) -> None:
        self._figures = figures

    def process(self, world: World) -> None:
        stopped = world.single(Match).stopped
        for entity, fighter, body, attack, hitbox in world.query(Fighter, Transform, AttackState, Hitbox):
            if stopped or (key := attack.move) is None:
                hitbox.live = False
                continue
            move = move_of(world, entity, key, self._figures)
            now = (attack.age + 0.5) / TICK_RATE  # the middle of the tick, which spares rounding each limit
            if not move.active_from < now < move.active_until:
                hitbox.live = False
                continue
            if is_new := now < move.active_from + 1 / TICK_RATE:
                hitbox.reach, hitbox.radius, hitbox.live = move.reach, move.radius, move.hits
                world.emit(AttackReleased(entity, key))
            if move.hits and world.query(Hurtbox):
                _hit_targets(world, entity, key, move, is_new=is_new)
            if hitbox.live and covers(hitbox, body, world.get(fighter.rival, Transform)):
                hitbox.live = False
                world.emit(Contact(entity, fighter.rival, key))


def _hit_targets(world: World, attacker: Entity, key: str, move: Move, *, is_new: bool) -> None:
    for target, box, body in world.query(Hurtbox, Transform):
        if is_new:
            box.hit_by = tuple(entity for entity in box.hit_by if entity != attacker)
        area = Hitbox(move.reach + box.radius, move.radius + box.radius)
        if attacker not in (box.owner, *box.hit_by) and covers(area, world.get(attacker, Transform), body):
            box.hit_by += (attacker,)
            world.emit(TargetHit(attacker, target, key))
            if world.find(target, Health):
                deal_damage(world, target, move.damage, attacker, "contact", key)


def covers(hitbox: Hitbox, owner: Transform, target: Transform) -> bool:
    """This returns whether the target's centre is within reach, in front, and not too far to the side."""
    x, z = target.x - owner.x, target.z - owner.z
    ahead = x * owner.facing_x + z * owner.facing_z
    aside = abs(x * owner.facing_z - z * owner.facing_x)
    reach = hitbox.reach + SLACK
    return ahead > 0 and aside <= hitbox.radius + SLACK and x * x + z * z <= reach * reach

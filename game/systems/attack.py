from game.components import AttackReleased, AttackState, Contact, Fighter, Hitbox, Match, Transform
from game.content.figures import Figures, ticks
from game.engine.world import System, World

SLACK = 1e-9  # a rival exactly on a limit is hit, however its position rounds


class AttackSystem(System):
    """Opens each attack's hitbox for its active ticks, and tells when it reaches the rival."""

    def __init__(self, figures: Figures) -> None:
        self._moves = figures.moves
        self._active = {
            name: range(ticks(move.active_from), ticks(move.active_until))
            for name, move in figures.moves.items()
        }

    def process(self, world: World) -> None:
        stopped = world.single(Match).stopped
        for entity, fighter, body, attack, hitbox in world.query(Fighter, Transform, AttackState, Hitbox):
            if stopped or attack.move is None or attack.age not in self._active[attack.move]:
                hitbox.live = False
                continue
            if attack.age == self._active[attack.move].start:
                move = self._moves[attack.move]
                hitbox.reach, hitbox.radius, hitbox.live = move.reach, move.radius, True
                world.emit(AttackReleased(entity, attack.move))
            if hitbox.live and covers(hitbox, body, world.get(fighter.rival, Transform)):
                hitbox.live = False
                world.emit(Contact(entity, fighter.rival, attack.move))


def covers(hitbox: Hitbox, owner: Transform, target: Transform) -> bool:
    """Whether the target's centre is within reach, in front, and not too far to the side."""
    x, z = target.x - owner.x, target.z - owner.z
    ahead = x * owner.facing_x + z * owner.facing_z
    aside = abs(x * owner.facing_z - z * owner.facing_x)
    reach = hitbox.reach + SLACK
    return ahead > 0 and aside <= hitbox.radius + SLACK and x * x + z * z <= reach * reach

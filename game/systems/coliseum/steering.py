import math

from game.components import Transform, Walk
from game.components.gladiator import Combatant, Gladiator, Senses
from game.content.gladiators import FRAME_RATE, Combat
from game.engine.world import System, World
from game.systems.geometry import direction


class ChaseSystem(System):
    """This system walks each gladiator toward its target, with a small random drift."""

    def __init__(self, combat: Combat) -> None:
        self._wander = combat.wander

    def process(self, world: World) -> None:
        strays_anew = world.tick % (FRAME_RATE // 2) == 0
        rows = world.query(Transform, Walk, Senses)
        bodies = {row[0]: row[1] for row in rows}  # in a crowd, `world.get` would mostly miss the cache
        for _, body, walk, senses in rows:
            if (target := senses.target) is None:
                walk.x = walk.z = 0.0
                continue
            if strays_anew:
                senses.stray = (2 * world.chance.random() - 1) * self._wander
            x, z, _ = direction(body, bodies[target] if target in bodies else world.get(target, Transform))
            aside = senses.stray
            ahead = math.sqrt(1.0 - aside * aside)
            body.facing_x, body.facing_z = x, z
            walk.x, walk.z = x * ahead - z * aside, z * ahead + x * aside


class PaceSystem(System):
    """This system sets each gladiator's speed from its class's speed and its ability's haste."""

    def process(self, world: World) -> None:
        for _, walk, gladiator, _ in world.query(Walk, Gladiator, Combatant):
            walk.speed = gladiator.speed * gladiator.haste * FRAME_RATE

"""These systems end each tick of a fight between classes: they add levels and remove minions."""

import math

from game.abilities.context import AbilityContext
from game.components import Health, Match
from game.components.gladiator import Gladiator, LevelGained, Minion
from game.content.gladiators import Levels
from game.engine.world import System, World


class LevelSystem(System):
    """This system spends XP on levels. A level raises HP and maximum HP by the same factor."""

    def __init__(self, levels: Levels) -> None:
        self._levels = levels

    def process(self, world: World) -> None:
        first_xp, highest = self._levels.first_xp, self._levels.highest
        for entity, gladiator, health in world.query(Gladiator, Health):
            while gladiator.xp >= first_xp and gladiator.level < highest and health.hp > 0:
                needed = xp_needed(self._levels, gladiator.level)
                if gladiator.xp < needed - 1e-9:
                    break
                gladiator.xp, gladiator.level = max(0.0, gladiator.xp - needed), gladiator.level + 1
                health.hp, health.max_hp = (
                    health.hp * self._levels.hp_growth,
                    health.max_hp * self._levels.hp_growth,
                )
                world.emit(LevelGained(entity, gladiator.level))


def xp_needed(levels: Levels, level: int) -> float:
    """This returns the XP needed to leave a level. It avoids `**`, which rounds differently by platform."""
    return math.prod([levels.xp_growth] * (level - 1), start=levels.first_xp)


def xp_share(gladiator: Gladiator, levels: Levels) -> float:
    """This returns a gladiator's progress toward its next level, from 0 to 1."""
    if gladiator.level >= levels.highest:
        return 1.0
    return min(1.0, gladiator.xp / xp_needed(levels, gladiator.level))


class MinionSystem(System):
    """This system removes minions that have no time or HP left, and those with HP whose owner is out."""

    def __init__(self, field: AbilityContext) -> None:
        self._dt = field.dt

    def process(self, world: World) -> None:
        if world.single(Match).stopped:
            return
        for entity, minion in world.query(Minion):
            minion.seconds_left -= self._dt
            health = world.find(entity, Health)
            if minion.seconds_left <= 1e-9 or (
                health and min(health.hp, world.get(minion.owner, Health).hp) <= 0
            ):
                world.despawn(entity)

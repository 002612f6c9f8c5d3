"""What ends each tick of a fight between classes, in any mode: levels come, and minions go."""

import math

from game.abilities.context import AbilityContext
from game.components import Health, Match
from game.components.gladiator import Gladiator, LevelGained, Minion
from game.content.gladiators import Levels
from game.engine.world import System, World


class LevelSystem(System):
    """Spends XP on levels. A level raises max HP and keeps the share of it."""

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
    """To leave this level. A product, because `**` rounds differently from one platform to another."""
    return math.prod([levels.xp_growth] * (level - 1), start=levels.first_xp)


def xp_share(gladiator: Gladiator, levels: Levels) -> float:
    """How far a gladiator is toward its next level, from 0 to 1."""
    if gladiator.level >= levels.highest:
        return 1.0
    return min(1.0, gladiator.xp / xp_needed(levels, gladiator.level))


class MinionSystem(System):
    """Removes minions whose time or HP is out, and those with HP whose owner has fallen."""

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

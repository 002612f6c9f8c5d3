"""The systems that every fight between classes runs, whatever its mode."""

import math
from collections.abc import Sequence

from game.abilities.field import Field
from game.components import Health, Match, Transform
from game.components.gladiator import Combatant, Gladiator, LevelGained, Minion, Senses, Taunt
from game.content.gladiators import FRAME_RATE, Levels
from game.engine.component import Entity
from game.engine.grid import FEW
from game.engine.world import System, World

CROWD = 50  # bodies: from this many on, numpy finds the nearest sooner than a loop

Body = tuple[Entity, Transform, Combatant]


class SensesSystem(System):
    """Picks each gladiator's target: a taunt in reach, or else the nearest enemy. It also resets haste."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._looks_every = round(field.figures.combat.looks_every * field.tick_rate / FRAME_RATE)

    def process(self, world: World) -> None:
        everyone, px = world.query(Transform, Combatant), self._field.px
        self._field.grid.fill(everyone)
        if world.tick % self._looks_every == 0 or len(everyone) <= FEW:
            self._look(world)
        bodies: dict[Entity | None, Transform] = {entity: body for entity, body, _ in everyone}
        for _, body, _, senses, gladiator in world.query(Transform, Combatant, Senses, Gladiator):
            gladiator.haste = 1.0
            target = bodies.get(senses.target)
            if target is None:
                senses.target, senses.distance = None, 0.0
            else:
                x, z = body.x - target.x, body.z - target.z
                senses.distance = math.sqrt(x * x + z * z) / px

    def _look(self, world: World) -> None:
        lookers = world.query(Transform, Combatant, Senses, Gladiator)
        # A player's blows reach only the rival, so in a duel minions draw no attention unless they taunt.
        targets = (
            [row[:3] for row in lookers] if self._field.players_steer else world.query(Transform, Combatant)
        )
        if len(targets) < CROWD:
            for _, body, side, own, _ in lookers:
                own.target = _nearest_enemy(body, side.team, targets)
        else:
            nearest = _nearest_in_a_crowd(targets)
            for entity, _, _, own, _ in lookers:
                own.target = nearest.get(entity)
        for taunter, place, side, taunt in world.query(Transform, Combatant, Taunt):
            reach = taunt.reach * self._field.px
            for entity, body, other in self._field.grid.around(place.x, place.z, reach):
                senses = world.find(entity, Senses)
                if senses and other.team != side.team and _squared(body, place) <= reach * reach:
                    senses.target = taunter


def _nearest_enemy(body: Transform, team: int, targets: Sequence[Body]) -> Entity | None:
    nearest, least = None, math.inf
    for entity, place, side in targets:
        if side.team != team:
            x, z = body.x - place.x, body.z - place.z
            if (squared := x * x + z * z) < least:
                nearest, least = entity, squared
    return nearest


def _nearest_in_a_crowd(bodies: Sequence[Body]) -> dict[Entity, Entity]:
    """Each one's nearest enemy, if it has any."""
    from game.engine.nearest import NOBODY, nearest_enemies  # numpy is slow to load, and only crowds need it

    entities, places, sides = zip(*bodies, strict=True)
    found = nearest_enemies([at.x for at in places], [at.z for at in places], [side.team for side in sides])
    return {entity: entities[index] for entity, index in zip(entities, found, strict=True) if index != NOBODY}


def _squared(a: Transform, b: Transform) -> float:
    x, z = a.x - b.x, a.z - b.z
    return x * x + z * z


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


class MinionSystem(System):
    """Removes minions whose time or HP is out, and those with HP whose owner has fallen."""

    def __init__(self, field: Field) -> None:
        self._dt = 1 / field.tick_rate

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

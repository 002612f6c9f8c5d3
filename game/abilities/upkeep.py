"""The systems that every fight between classes runs, whatever its mode."""

import math
from collections.abc import Sequence

import numpy as np

from game.abilities.field import Field
from game.components import Health, Match, Transform
from game.components.gladiator import Combatant, Gladiator, LevelGained, Minion, Senses, Taunt
from game.content.gladiators import FRAME_RATE, Levels
from game.engine.component import Entity
from game.engine.grid import FEW
from game.engine.world import System, World

BATCH = 256  # lookers at a time, to bound the memory that a crowd takes


class SensesSystem(System):
    """Picks each gladiator's target: a taunt in reach, or else the nearest enemy. It also resets haste."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._looks_every = round(field.figures.combat.looks_every * field.tick_rate / FRAME_RATE)

    def process(self, world: World) -> None:
        everyone = world.query(Transform, Combatant)
        self._field.grid.fill(everyone)
        lookers = world.query(Transform, Combatant, Senses, Gladiator)
        if world.tick % self._looks_every == 0 or len(everyone) <= FEW:
            self._look(world)
        bodies = {entity: body for entity, body, _ in everyone}
        for _, body, _, senses, gladiator in lookers:
            gladiator.haste = 1.0
            if target := bodies.get(senses.target):  # type: ignore[arg-type]
                senses.distance = math.sqrt(_squared(body, target)) / self._field.px
            else:
                senses.target, senses.distance = None, 0.0

    def _look(self, world: World) -> None:
        lookers = world.query(Transform, Combatant, Senses, Gladiator)
        # A player's blows reach only the rival, so in a duel minions draw no attention unless they taunt.
        targets = (
            [row[:3] for row in lookers] if self._field.players_steer else world.query(Transform, Combatant)
        )
        for row, nearest in zip(
            lookers, _nearest_enemies([row[:3] for row in lookers], targets), strict=True
        ):
            row[3].target = nearest
        for taunter, place, side, taunt in world.query(Transform, Combatant, Taunt):
            reach = taunt.reach * self._field.px
            for entity, body, other in self._field.grid.around(place.x, place.z, reach):
                senses = world.find(entity, Senses)
                if senses and other.team != side.team and _squared(body, place) <= reach * reach:
                    senses.target = taunter


Body = tuple[Entity, Transform, Combatant]


def _nearest_enemies(lookers: Sequence[Body], targets: Sequence[Body]) -> list[Entity | None]:
    if len(targets) <= FEW:
        return [
            min(
                ((_squared(body, at), entity) for entity, at, other in targets if other.team != own.team),
                default=(0, None),
            )[1]
            for _, body, own in lookers
        ]
    x, z, team = np.array([(body.x, body.z, side.team) for _, body, side in targets]).T
    nearest: list[Entity | None] = []
    for first in range(0, len(lookers), BATCH):
        own = np.array([(body.x, body.z, side.team) for _, body, side in lookers[first : first + BATCH]])
        squared = np.where(own[:, 2:] == team, np.inf, (own[:, :1] - x) ** 2 + (own[:, 1:2] - z) ** 2)
        nearest += [
            targets[i][0] if row[i] < np.inf else None
            for row, i in zip(squared, squared.argmin(axis=1), strict=True)
        ]
    return nearest


def _squared(a: Transform, b: Transform) -> float:
    x, z = a.x - b.x, a.z - b.z
    return x * x + z * z


class LevelSystem(System):
    """Spends XP on levels. A level raises max HP and keeps the share of it."""

    def __init__(self, levels: Levels) -> None:
        self._levels = levels

    def process(self, world: World) -> None:
        for entity, gladiator, health in world.query(Gladiator, Health):
            while (
                gladiator.xp >= self._levels.first_xp
                and gladiator.level < self._levels.highest
                and health.hp > 0
            ):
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

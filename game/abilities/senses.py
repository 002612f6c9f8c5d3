"""This module chooses each gladiator's target, in any mode."""

import math
from collections.abc import Sequence

from game.abilities.context import AbilityContext
from game.components import Transform
from game.components.gladiator import Combatant, Gladiator, Senses, Taunt
from game.content.gladiators import FRAME_RATE
from game.engine.component import Entity
from game.engine.grid import FEW
from game.engine.world import System, World

CROWD = 50  # bodies: from this many, numpy finds the nearest faster than a loop

Body = tuple[Entity, Transform, Combatant]


class SensesSystem(System):
    """This system targets a taunting enemy in reach, or else the nearest one. It also resets haste."""

    def __init__(self, field: AbilityContext) -> None:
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
        targets = [row[:3] for row in lookers] if self._field.is_duel else world.query(Transform, Combatant)
        if len(targets) < CROWD:
            for _, body, side, own, _ in lookers:
                own.target = _nearest_enemy(body, side.team, targets)
        else:
            nearest = _nearest_in_a_crowd(targets)
            for entity, _, _, own, _ in lookers:
                own.target = nearest[entity]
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


def _nearest_in_a_crowd(bodies: Sequence[Body]) -> dict[Entity, Entity | None]:
    """This maps each body to its nearest enemy."""
    from game.engine.nearest import NOBODY, nearest_enemies  # numpy is slow to load, and only crowds need it

    xs, zs = [row[1].x for row in bodies], [row[1].z for row in bodies]
    found = nearest_enemies(xs, zs, [row[2].team for row in bodies])
    return {row[0]: None if at == NOBODY else bodies[at][0] for row, at in zip(bodies, found, strict=True)}


def _squared(a: Transform, b: Transform) -> float:
    x, z = a.x - b.x, a.z - b.z
    return x * x + z * z

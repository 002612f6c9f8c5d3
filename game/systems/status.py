"""This module applies status effects, and has the system that runs them."""

import math

from game.components import Health, Match, Walk
from game.components.status import ActiveStatus, Status, Statuses
from game.engine.component import Entity
from game.engine.portable import power
from game.engine.world import System, World
from game.systems.actions import deal_damage
from game.systems.blows import Blow

PULSES_PER_SECOND = 2  # of damage over time


def apply_status(world: World, entity: Entity, status: Status, source: Entity | None = None) -> None:
    """This gives `entity` a `status` from `Mod.status`. If it has it already, `Status.stacking` applies.

    `source` is the entity that counts as the dealer of the status's damage, or None. A new round removes all
    the fighters' statuses. It does nothing if the entity has been despawned.
    """
    if not world.exists(entity):
        return
    statuses = world.find(entity, Statuses)
    if statuses is None:
        world.attach(entity, statuses := Statuses())
    active = statuses.active.setdefault(status.id, ActiveStatus(status, stacks=0))
    active.source = source
    active.stacks = min(active.stacks + 1, status.max_stacks if status.stacking == "stack" else 1)
    carried_over = active.ticks_left if status.stacking == "extend" else 0
    active.ticks_left = carried_over + max(1, round(status.seconds * world.tick_rate))


def remove_status(world: World, entity: Entity, status: Status) -> None:
    """This removes `status` from `entity` at once, with all its stacks. It does nothing if it is absent."""
    statuses = _statuses_of(world, entity)
    if statuses and statuses.active.pop(status.id, None) and not statuses.active:
        world.detach(entity, Statuses)


def stacks_of(world: World, entity: Entity, status: Status) -> int:
    """This returns how many stacks of `status` `entity` has, or 0 if it does not have the status."""
    statuses = _statuses_of(world, entity)
    return statuses.active[status.id].stacks if statuses and status.id in statuses.active else 0


class StatusSystem(System):
    """This system applies each `Status` to its bearer's speed, HP and damage, and ends it on time.

    In the duel it runs between `InputSystem` and `MovementSystem`. It pauses while the match is stopped.
    """

    def process(self, world: World) -> None:
        rows = world.query(Statuses)
        if not rows or world.single(Match).stopped:
            return
        for entity, statuses in rows:
            if walk := world.find(entity, Walk):
                factor = status_factor(world, entity, "speed")
                walk.x, walk.z = walk.x * factor, walk.z * factor
            for active in list(statuses.active.values()):
                self._advance(world, entity, active)

    def _advance(self, world: World, entity: Entity, active: ActiveStatus) -> None:
        active.age += 1
        active.ticks_left -= 1
        damage = active.status.damage_per_second * active.stacks / PULSES_PER_SECOND
        is_pulse = active.age % (world.tick_rate // PULSES_PER_SECOND) == 0
        if damage and is_pulse and world.find(entity, Health):
            deal_damage(world, entity, damage, active.source, "lingering")
        if active.ticks_left <= 0:
            remove_status(world, entity, active.status)

    def modify_damage(self, world: World, blow: Blow) -> None:
        if world.query(Statuses):
            dealt, taken = (
                status_factor(world, blow.dealer, "damage_dealt"),
                status_factor(world, blow.victim, "damage_taken"),
            )
            blow.amount *= dealt * taken


def status_factor(world: World, entity: Entity, field: str) -> float:
    """The product of one field of `Status`, such as "speed", over all the stacks that an entity is under."""
    statuses = _statuses_of(world, entity)
    active = statuses.active.values() if statuses else ()
    return math.prod((power(getattr(each.status, field), each.stacks) for each in active), start=1.0)


def _statuses_of(world: World, entity: Entity) -> Statuses | None:
    return world.find(entity, Statuses) if world.exists(entity) else None

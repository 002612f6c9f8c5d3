"""This module handles collisions between bodies in the Coliseum."""

from collections.abc import Sequence

from game.abilities.actor import Actor
from game.abilities.context import AbilityContext
from game.abilities.ground import Rectangle
from game.components import AttackState, Match, Transform
from game.components.gladiator import Combatant, Gladiator, Intangible, Senses, Taunt
from game.engine.component import Entity
from game.engine.world import System, World
from game.systems.geometry import direction


class ContactSystem(System):
    """This system makes enemies that touch hit each other and recoil, and then separates all bodies."""

    def __init__(self, field: AbilityContext) -> None:
        self._field = field
        self._combat = field.figures.combat

    def process(self, world: World) -> None:
        if world.single(Match).stopped:
            return
        bodies = world.query(Transform, Combatant)
        passing = dict(world.query(Intangible))
        rooted = dict(world.query(Taunt))  # a decoy stands still
        self._field.grid.fill(bodies)
        widest = max({side.radius for _, _, side in bodies} or (0.0,))
        # Everything is measured before anything is moved, so that no pair gains by being first.
        nearest: dict[Entity, tuple[float, Entity, complex]] = {}
        overlaps: list[tuple[Entity, Transform, Entity, Transform, float, float]] = []
        for (one, first, a), (two, second, b) in self._field.grid.pairs_within(2 * widest):
            reach = a.radius + b.radius
            if abs(first.x - second.x) > reach:
                continue
            x, z, distance = direction(first, second)
            if distance > reach or one in passing or two in passing:
                continue
            depth = (reach - distance) / 2
            overlaps.append((one, first, two, second, x * depth, z * depth))
            if a.team != b.team:
                if one not in nearest or distance < nearest[one][0]:
                    nearest[one] = distance, two, complex(x, z)
                if two not in nearest or distance < nearest[two][0]:
                    nearest[two] = distance, one, complex(-x, -z)

        for entity, (_, victim, way) in nearest.items():
            senses = world.find(entity, Senses)
            if victim in rooted or not (senses and senses.target in rooted):  # a taunt hides other enemies
                self._hit(world, entity, victim, way)
        for one, first, two, second, x, z in overlaps:
            if one not in rooted:
                first.x, first.z = first.x - x, first.z - z
            if two not in rooted:
                second.x, second.z = second.x + x, second.z + z
        self._keep_inside(bodies)

    def _keep_inside(self, bodies: Sequence[tuple[Entity, Transform, Combatant]]) -> None:
        ground = self._field.ground
        right, far = ground if isinstance(ground, Rectangle) else (0.0, 0.0)  # no wall is within these
        left, near = -right, -far
        for _, body, _ in bodies:
            if not (left < body.x < right and near < body.z < far):
                inside = ground.inside(complex(body.x, body.z))
                body.x, body.z = inside.real, inside.imag

    def _hit(self, world: World, entity: Entity, victim: Entity, way: complex) -> None:
        gladiator = world.find(entity, Gladiator)
        if gladiator is None or "attack1" in (attack := world.get(entity, AttackState)).cooldowns:
            return
        attack.cooldowns["attack1"] = self._combat.cooldown
        me = Actor(self._field, world, entity, gladiator)
        me.strike(victim, me.damage, "contact")
        me.push(entity, -way * self._combat.recoil)

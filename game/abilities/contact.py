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
        # Everything is measured before anything is moved, so the order of the pairs does not matter.
        nearest: dict[Entity, tuple[float, Entity, complex]] = {}
        nudges: list[tuple[Transform, float, float]] = []
        for (one, first, a), (two, second, b) in self._field.grid.pairs_within(2 * widest):
            reach = a.radius + b.radius
            if abs(first.x - second.x) > reach or abs(first.z - second.z) > reach:
                continue
            x, z, distance = direction(first, second)
            if distance > reach or one in passing or two in passing:
                continue
            overlap = (reach - distance) / 2
            for own, body, other, sign in ((one, first, two, 1.0), (two, second, one, -1.0)):
                if own not in rooted:
                    nudges.append((body, -sign * x * overlap, -sign * z * overlap))
                if a.team != b.team and (own not in nearest or distance < nearest[own][0]):
                    nearest[own] = (distance, other, complex(sign * x, sign * z))

        for entity, (_, victim, way) in nearest.items():
            senses = world.find(entity, Senses)
            if victim in rooted or not (senses and senses.target in rooted):  # a taunt hides other enemies
                self._hit(world, entity, victim, way)
        for body, x, z in nudges:
            body.x, body.z = body.x + x, body.z + z
        self._keep_inside(bodies)

    def _keep_inside(self, bodies: Sequence[tuple[Entity, Transform, Combatant]]) -> None:
        ground = self._field.ground
        x, z = ground if isinstance(ground, Rectangle) else (0.0, 0.0)  # nothing inside this touches a wall
        for _, body, _ in bodies:
            if abs(body.x) >= x or abs(body.z) >= z:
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

"""An actor is one gladiator, as its ability sees it."""

import math

from game.abilities.context import AbilityContext
from game.abilities.ground import in_a_disc, unit
from game.components import AttackState, Health, Knockback, Stun, Transform, Walk
from game.components.gladiator import (
    BlowKind,
    Combatant,
    Flourished,
    Gauge,
    Gladiator,
    Minion,
    Senses,
    SkillKey,
    Struck,
)
from game.content.gladiators import FRAME_RATE
from game.engine.component import Component, Entity
from game.engine.world import World
from game.systems.actions import heal
from game.systems.moves import has_own_move

GRID_SLACK = 25  # px: a body's radius, and what it may have moved since the grid was filled


class Actor:
    """An actor is the `me` of an `Ability` hook: one gladiator, with what it can sense and do.

    The game creates it; do not keep one between ticks. `entity` is the gladiator's entity, and `world` is its
    `World`.

    Its units are the same in both modes. Times are seconds. Lengths are px: in the duel, 15 px are one arena
    unit. Positions and directions are complex numbers, `complex(x, z)`, with 0 at the centre of the floor.
    """

    __slots__ = ("entity", "field", "gladiator", "world")

    def __init__(
        self, field: AbilityContext, world: World, entity: Entity, gladiator: Gladiator | None = None
    ) -> None:
        self.field, self.world, self.entity = field, world, entity
        self.gladiator = gladiator or world.get(entity, Gladiator)

    # Its own state

    @property
    def dt(self) -> float:
        """This is the length of one tick, in seconds."""
        return self.field.dt

    @property
    def frames(self) -> float:
        """This is one tick's length in sixtieths of a second: 1 in the Coliseum, and 0.6 in the duel."""
        return FRAME_RATE / self.field.tick_rate

    @property
    def level_ups(self) -> int:
        """This is the number of levels that the gladiator has gained, so 0 at level 1."""
        return self.gladiator.level - 1

    @property
    def hp_share(self) -> float:
        """This is the gladiator's HP as a fraction of its maximum, from 0 to 1."""
        health = self.world.get(self.entity, Health)
        return health.hp / health.max_hp

    @property
    def damage(self) -> float:
        """This is the damage of the gladiator's ordinary blow at its current level, in HP."""
        return self.field.base_damage(self.gladiator.level)

    @property
    def place(self) -> complex:
        """This is the gladiator's position, in px."""
        body, px = self.world.get(self.entity, Transform), self.field.px
        return complex(body.x / px, body.z / px)

    @property
    def at_wall(self) -> bool:
        """This is True while the gladiator touches the edge of the floor."""
        return self.field.ground.at_wall(self.place)

    @property
    def is_free(self) -> bool:
        """This is True while the gladiator is neither stunned nor attacking."""
        return not (
            self.world.get(self.entity, Stun).ticks_left or self.world.get(self.entity, AttackState).move
        )

    def gain_xp(self, amount: float) -> None:
        """This adds `amount` XP. The second level costs 100 XP, and each later one 20% more."""
        self.gladiator.xp += amount

    def heal(self, amount: float) -> bool:
        """This restores up to `amount` HP, unless it is knocked out, and returns whether it gained any."""
        return heal(self.world, self.entity, amount) > 0

    # Randomness and time

    def chance(self, probability: float) -> bool:
        """This returns True with the given `probability`, capped at 0.75. It draws from the world's RNG."""
        drawn = self.world.chance.random()
        return drawn < probability and drawn < self.field.figures.limits.chance

    def random_way(self) -> complex:
        """This returns a random direction of length 1. It draws from the world's RNG."""
        return unit(in_a_disc(self.world.chance))

    def cooldown(self, seconds: float) -> float:
        """This returns `seconds`, raised if needed to the shortest cooldown allowed, which is 0.5 s."""
        return max(seconds, self.field.figures.limits.cooldown)

    def count_down(self, seconds: float) -> float:
        """This returns `seconds` minus one tick. The result is exactly 0 once the time is up."""
        left = seconds - self.field.dt
        return left if left > 1e-9 else 0.0

    # Others

    @property
    def target(self) -> Entity | None:
        """This is the entity of the enemy that the gladiator is targeting, or None."""
        return self.world.get(self.entity, Senses).target

    @property
    def distance(self) -> float:
        """This is the distance to the target in px, centre to centre. It is infinite with no target."""
        senses = self.world.get(self.entity, Senses)
        return math.inf if senses.target is None else senses.distance

    @property
    def to_target(self) -> complex:
        """This is the direction to the target, of length 1. It is +X with no target."""
        return self._to_target(self.place)

    def _to_target(self, place: complex) -> complex:
        target = self.world.get(self.entity, Senses).target
        return unit(self.place_of(target) - place) if target and self.world.exists(target) else 1 + 0j

    def place_of(self, entity: Entity) -> complex:
        """This returns the position of `entity`, in px. The entity needs a `Transform`."""
        body, px = self.world.get(entity, Transform), self.field.px
        return complex(body.x / px, body.z / px)

    def enemies_within(
        self, reach: float, of: complex | None = None, *, touching: bool = False
    ) -> list[Entity]:
        """This returns the enemies whose centre is within `reach` px, nearest first.

        It measures from the position `of`, or by default from the gladiator. With `touching`, it measures to
        the edge of each enemy's body.
        """
        centre, px, team = self.place if of is None else of, self.field.px, self.gladiator.team
        x, z, found = centre.real, centre.imag, []
        for entity, body, other in self.field.grid.around(x * px, z * px, (reach + GRID_SLACK) * px):
            if other.team != team:
                across, along = body.x / px - x, body.z / px - z
                distance = math.sqrt(across * across + along * along)
                if distance <= (reach + other.radius if touching else reach):
                    found.append((distance, entity))
        return [entity for _, entity in sorted(found)] if found else []

    def strike(
        self, victim: Entity, amount: float, kind: BlowKind = "ranged", *, blockable: bool = False
    ) -> None:
        """This deals `amount` HP of damage to `victim`, through the ability hooks, later in this tick.

        `kind` is "contact", "ranged", "lingering" or "reflected", as in `Blow`. If it is `blockable`, a
        guard that faces the gladiator absorbs what it would of an attack.
        """
        self.world.emit(Struck(self.entity, victim, amount, kind, blockable))

    def push(self, victim: Entity, by: complex) -> None:
        """This slides the gladiator `victim` by the vector `by`, in px, over 0.2 s.

        It adds to any push in progress. Some classes resist pushes, and minions are not moved.
        """
        push, gladiator = self.world.find(victim, Knockback), self.world.find(victim, Gladiator)
        if push and gladiator:
            ticks = max(1, round(self.field.figures.combat.push_lasts * self.field.tick_rate))
            step = (
                complex(push.x, push.z) * push.ticks_left + by * self.field.px * gladiator.footing
            ) / ticks
            push.x, push.z, push.ticks_left = step.real, step.imag, ticks

    # Moving

    def put(self, entity: Entity, place: complex) -> None:
        """This moves `entity` at once to `place`, in px, or to the nearest position inside the walls."""
        body, inside = self.world.get(entity, Transform), self.field.ground.inside(place) * self.field.px
        body.x, body.z = inside.real, inside.imag

    def hasten(self, factor: float) -> None:
        """This multiplies the gladiator's speed by `factor`, for this tick only."""
        self.gladiator.haste *= factor

    def steer(self, way: complex) -> None:
        """This makes the gladiator walk in the direction `way`, of length 1, on this tick; 0 makes it stand.

        It does nothing in the duel, where a player steers.
        """
        if not self.field.players_steer:
            walk = self.world.get(self.entity, Walk)
            walk.x, walk.z = way.real, way.imag

    def flee(self) -> None:
        """This makes the gladiator walk away from its target on this tick, sliding along any wall.

        It does nothing in the duel, where a player steers.
        """
        if not self.field.players_steer:
            place = self.place
            ahead = self._to_target(place)
            self.steer(unit(self.field.ground.inside(place - ahead * 30) - place - ahead * 1e-3))

    def wants_to_fire(self, by_itself: bool) -> bool:
        """This returns whether the ability should fire now.

        In a duel, if the class's sheet has a `skill_reach`, it returns whether the player has pressed the
        Skill key and is free to act, and consumes that press. Otherwise it returns `by_itself`, which is the
        ability's own decision.
        """
        key = self.world.find(self.entity, SkillKey)
        if key is None or has_own_move(self.world, self.entity, "skill"):
            return by_itself
        if not (key.ticks_left and self.is_free):
            return False
        key.ticks_left = 0
        return True

    # Minions and effects

    def spawn(
        self, shape: str, seconds: float, *components: Component, hp: float = 0.0, radius: float = 0.0
    ) -> Entity:
        """This creates a minion at the gladiator's position, with any extra `components`, and returns its id.

        `shape` names an entry of `look.shapes` in the class's sheet. The minion is removed after `seconds`.
        With `hp` above 0, enemies can hit it, and `radius` is its body's radius in px.
        """
        body = self.world.get(self.entity, Transform)
        alive = (Health(hp, hp), Combatant(self.gladiator.team, radius)) if hp else ()
        place = Transform(body.x, body.z, body.facing_x, body.facing_z)
        return self.world.spawn(place, Minion(self.entity, shape, seconds), *alive, *components)

    def flourish(self, at: complex | None = None, size: float = 0.0) -> None:
        """This shows the class's burst effect and plays its sound.

        `at` is a position in px, by default the gladiator's. A `size` above 0 adds rings on the floor, which
        spread to that many px.
        """
        place = (self.place if at is None else at) * self.field.px
        self.world.emit(Flourished(self.entity, place.real, place.imag, size))

    def show(self, share: float, *, active: bool = False) -> None:
        """This fills the ability's gauge to `share`, from 0 to 1, and shows the class's aura if `active`."""
        gauge = self.world.get(self.entity, Gauge)
        gauge.share = 0.0 if share <= 0.0 else share if share < 1.0 else 1.0
        gauge.active = active

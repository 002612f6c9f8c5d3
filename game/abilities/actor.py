"""One gladiator, as its ability sees it. Times are seconds, lengths are px, and places are x + z·i."""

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

GRID_SLACK = 25  # px: a body's radius, and what it may have moved since the grid was filled


class Actor:
    __slots__ = ("entity", "field", "gladiator", "world")

    def __init__(
        self, field: AbilityContext, world: World, entity: Entity, gladiator: Gladiator | None = None
    ) -> None:
        self.field, self.world, self.entity = field, world, entity
        self.gladiator = gladiator or world.get(entity, Gladiator)

    # Itself

    @property
    def dt(self) -> float:
        """The length of a tick."""
        return self.field.dt

    @property
    def frames(self) -> float:
        """The length of a tick, in sixtieths of a second."""
        return FRAME_RATE / self.field.tick_rate

    @property
    def level_ups(self) -> int:
        return self.gladiator.level - 1

    @property
    def hp_share(self) -> float:
        health = self.world.get(self.entity, Health)
        return health.hp / health.max_hp

    @property
    def damage(self) -> float:
        """Of an ordinary blow."""
        return self.field.base_damage(self.gladiator.level)

    @property
    def place(self) -> complex:
        body, px = self.world.get(self.entity, Transform), self.field.px
        return complex(body.x / px, body.z / px)

    @property
    def at_wall(self) -> bool:
        return self.field.ground.at_wall(self.place)

    @property
    def is_free(self) -> bool:
        """Neither stunned nor in the middle of an attack."""
        return not (
            self.world.get(self.entity, Stun).ticks_left or self.world.get(self.entity, AttackState).move
        )

    def gain_xp(self, amount: float) -> None:
        self.gladiator.xp += amount

    def heal(self, amount: float) -> bool:
        """Returns whether it regained anything. The fallen do not."""
        return heal(self.world, self.entity, amount) > 0

    # Chance, time and their limits

    def chance(self, probability: float) -> bool:
        drawn = self.world.chance.random()
        return drawn < probability and drawn < self.field.figures.limits.chance

    def random_way(self) -> complex:
        """A direction, of length 1."""
        return unit(in_a_disc(self.world.chance))

    def cooldown(self, seconds: float) -> float:
        """That long, but no less than the shortest allowed."""
        return max(seconds, self.field.figures.limits.cooldown)

    def count_down(self, seconds: float) -> float:
        """What is left after this tick: exactly 0 at the end."""
        left = seconds - self.field.dt
        return left if left > 1e-9 else 0.0

    # Others

    @property
    def target(self) -> Entity | None:
        return self.world.get(self.entity, Senses).target

    @property
    def distance(self) -> float:
        """To its target, centre to centre; infinite if it has none."""
        senses = self.world.get(self.entity, Senses)
        return math.inf if senses.target is None else senses.distance

    @property
    def to_target(self) -> complex:
        """A direction, of length 1."""
        target = self.target
        return unit(self.place_of(target) - self.place) if target and self.world.exists(target) else 1 + 0j

    def place_of(self, entity: Entity) -> complex:
        body = self.world.get(entity, Transform)
        return complex(body.x / self.field.px, body.z / self.field.px)

    def enemies_within(
        self, reach: float, of: complex | None = None, *, touching: bool = False
    ) -> list[Entity]:
        """Those whose centre, or with `touching` whose body, is that near a place. The nearest is first."""
        centre, px, team = self.place if of is None else of, self.field.px, self.gladiator.team
        x, z, found = centre.real, centre.imag, []
        for entity, body, other in self.field.grid.around(x * px, z * px, (reach + GRID_SLACK) * px):
            if other.team != team:
                across, along = body.x / px - x, body.z / px - z
                distance = math.sqrt(across * across + along * along)
                if distance <= (reach + other.radius if touching else reach):
                    found.append((distance, entity))
        return [entity for _, entity in sorted(found)] if found else []

    def strike(self, victim: Entity, amount: float, kind: BlowKind = "ranged") -> None:
        """Send damage through the pipeline, later in this tick."""
        self.world.emit(Struck(self.entity, victim, amount, kind))

    def push(self, victim: Entity, by: complex) -> None:
        """Slide a body over the next moment, on top of any push under way. Minions stand firm."""
        push, gladiator = self.world.find(victim, Knockback), self.world.find(victim, Gladiator)
        if push and gladiator:
            ticks = max(1, round(self.field.figures.combat.push_lasts * self.field.tick_rate))
            step = (
                complex(push.x, push.z) * push.ticks_left + by * self.field.px * gladiator.footing
            ) / ticks
            push.x, push.z, push.ticks_left = step.real, step.imag, ticks

    # Moving

    def put(self, entity: Entity, place: complex) -> None:
        """Move anything at once, as far as the walls let it."""
        body, inside = self.world.get(entity, Transform), self.field.ground.inside(place) * self.field.px
        body.x, body.z = inside.real, inside.imag

    def hasten(self, factor: float) -> None:
        """Scale its speed on this tick."""
        self.gladiator.haste *= factor

    def steer(self, way: complex) -> None:
        """Walk that way on this tick, or stand for 0. It does nothing where a player steers."""
        if not self.field.players_steer:
            walk = self.world.get(self.entity, Walk)
            walk.x, walk.z = way.real, way.imag

    def flee(self) -> None:
        """Away from its target, sliding along a wall rather than into it."""
        if not self.field.players_steer:
            place, ahead = self.place, self.to_target
            self.steer(unit(self.field.ground.inside(place - ahead * 30) - place - ahead * 1e-3))

    def wants_to_fire(self, by_itself: bool) -> bool:
        """Whether a player has pressed the Skill key, which this uses up; with no player, `by_itself`."""
        key = self.world.find(self.entity, SkillKey)
        if key is None:
            return by_itself
        if not (key.ticks_left and self.is_free):
            return False
        key.ticks_left = 0
        return True

    # Making and showing things

    def spawn(
        self, shape: str, seconds: float, *components: Component, hp: float = 0.0, radius: float = 0.0
    ) -> Entity:
        """A minion where it stands, drawn as that shape. With `hp`, enemies go for it and can hit it."""
        body = self.world.get(self.entity, Transform)
        alive = (Health(hp, hp), Combatant(self.gladiator.team, radius)) if hp else ()
        place = Transform(body.x, body.z, body.facing_x, body.facing_z)
        return self.world.spawn(place, Minion(self.entity, shape, seconds), *alive, *components)

    def flourish(self, at: complex | None = None, size: float = 0.0) -> None:
        """Show its class's effect and play its sound."""
        place = (self.place if at is None else at) * self.field.px
        self.world.emit(Flourished(self.entity, place.real, place.imag, size))

    def show(self, share: float, *, active: bool = False) -> None:
        """Fill its gauge, and light its aura while `active`."""
        gauge = self.world.get(self.entity, Gauge)
        gauge.share = 0.0 if share <= 0.0 else share if share < 1.0 else 1.0
        gauge.active = active

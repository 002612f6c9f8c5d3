"""A duelist is one fighter, as its Skill sees it."""

from game.abilities.actor import Actor
from game.abilities.ground import unit
from game.components import AttackState, Contact, Fighter, Health, Hitbox, Stun, Transform, Walk
from game.components.gladiator import Combatant, Cued, Empowered, Intangible, Minion, Shot
from game.components.moves import Moveset
from game.components.versus import Guard
from game.content.figures import Move, ticks
from game.engine.component import Component, Entity
from game.engine.errors import DataError, nearest
from game.engine.portable import dot, length
from game.systems.actions import deal_damage
from game.systems.geometry import face
from game.systems.moves import start_move


class Duelist(Actor):
    """A duelist is the `me` of a `Skill` hook. It is an `Actor` whose lengths are arena units, not px."""

    __slots__ = ()

    # Its move

    @property
    def move(self) -> str | None:
        """This is the name of the move in progress, or None."""
        return self.world.get(self.entity, AttackState).move

    def frames_of(self, name: str) -> Move:
        """This returns the frame data of the Skill's move `name`. It raises DataError if there is none."""
        moves = self.world.get(self.entity, Moveset).moves
        if name not in moves:
            raise DataError(
                f"the sheet of {self.gladiator.kind} has no [skill.moves.{name}]. {nearest(name, moves)}"
            )
        return moves[name]

    def is_active(self, name: str = "skill") -> bool:
        """This returns whether the Skill's move `name` is in its active ticks."""
        attack = self.world.get(self.entity, AttackState)
        move = self.world.get(self.entity, Moveset).moves.get(name)  # a rule may have taken it away
        if attack.move != name or move is None:
            return False
        return ticks(move.active_from) <= attack.age < ticks(move.active_until)

    @property
    def power(self) -> float:
        """This is 1, or more if a full aura bought the latest Skill. Its strikes gain that by themselves."""
        empowered = self.world.find(self.entity, Empowered)
        return empowered.factor if empowered else 1.0

    def start(self, name: str) -> None:
        """This starts the Skill's move `name` at once, aimed at the target."""
        start_move(self.world, self.entity, name, self.frames_of(name))
        self.face_target()

    def face_target(self) -> None:
        """This turns the fighter toward what it aims at."""
        face(self.world.get(self.entity, Transform), self.world.get(self.aim, Transform))

    def prolong(self, seconds: float) -> float:
        """Call this in `active`, to keep the move active for `seconds` more. It returns the seconds left."""
        attack = self.world.get(self.entity, AttackState)
        if not (
            seconds and attack.move and attack.age + 1 == ticks(self.frames_of(attack.move).active_until)
        ):
            return seconds
        attack.age -= 1
        return self.count_down(seconds)

    def shorten_cooldown(self, seconds: float) -> None:
        """This takes `seconds` off the Skill key's cooldown, down to the shortest that is allowed."""
        cooldowns = self.world.get(self.entity, AttackState).cooldowns
        cooldowns["skill"] = ticks(self.cooldown(cooldowns.get("skill", 0) * self.dt - seconds))

    # Others

    @property
    def rival(self) -> Entity:
        """This is the other fighter, even while a decoy draws this one's attention."""
        return next(entity for entity, _ in self.world.query(Fighter) if entity != self.entity)

    @property
    def distance(self) -> float:
        """This is the distance to the target, centre to centre."""
        return length(self.place_of(self.aim) - self.place)

    @property
    def aim(self) -> Entity:
        """This is what the fighter aims at: its rival, or a decoy that taunts it."""
        aim = self.world.get(self.entity, Fighter).rival
        return aim if self.world.exists(aim) else self.rival

    def enemies_within(
        self, reach: float, of: complex | None = None, *, touching: bool = False
    ) -> list[Entity]:
        """This returns the rival and its living minions within `reach`, nearest first.

        It measures between centres, from the position `of` or from the fighter. `touching` is ignored.
        """
        centre, team = self.place if of is None else of, self.gladiator.team
        enemies = (row for row in self.world.query(Combatant, Transform) if row[1].team != team)
        found = ((length(complex(body.x, body.z) - centre), entity) for entity, _, body in enemies)
        return [entity for distance, entity in sorted(found) if distance <= reach]

    def owned(self, kind: type[Component]) -> list[Entity]:
        """This returns the fighter's minions that have a component of the class `kind`, oldest first."""
        rows = self.world.query(kind, Minion)
        return sorted(entity for entity, _, minion in rows if minion.owner == self.entity)

    # Moving

    @property
    def facing(self) -> complex:
        """This is the direction that the fighter faces, of length 1. A move keeps the one it began with."""
        body = self.world.get(self.entity, Transform)
        return complex(body.facing_x, body.facing_z)

    @property
    def walking(self) -> complex:
        """This is the direction that the player holds, of length 1, or 0."""
        walk = self.world.get(self.entity, Walk)
        return unit(complex(walk.x, walk.z)) if walk.x or walk.z else 0j

    @property
    def side(self) -> complex:
        """This is the direction to the fighter's side: the one that the player holds, or the roomier."""
        left = self.facing * 1j
        held, inward = dot(self.walking, left), dot(-self.place, left)
        return left if (held if abs(held) > 0.5 else inward) >= 0 else -left

    @property
    def is_stunned(self) -> bool:
        """This is True while the fighter is stunned, by a hit or by a block."""
        return self.world.get(self.entity, Stun).ticks_left > 0

    @property
    def is_guarding(self) -> bool:
        """This is True while the fighter's guard is up."""
        guard = self.world.find(self.entity, Guard)
        return guard is not None and guard.up

    def slide(self, velocity: complex) -> None:
        """This moves the fighter for one tick, at `velocity` in arena units per second."""
        self.put(self.entity, self.place + velocity * self.dt)

    def rush(self, speed: float) -> None:
        """This slides the fighter ahead for one tick, at `speed`, unless its melee move has landed."""
        hitbox, attack = self.world.get(self.entity, Hitbox), self.world.get(self.entity, AttackState)
        if hitbox.live or (attack.move and attack.age == ticks(self.frames_of(attack.move).active_from)):
            self.slide(self.facing * speed)

    def pass_through(self) -> None:
        """This lets the fighter pass through its rival, shots and throws, on this tick."""
        self.world.attach(self.entity, Intangible())

    # Striking

    def hit(self, victim: Entity, name: str, source: complex | None = None, power: float = 1.0) -> None:
        """This lands the Skill's move `name` on `victim`, later in this tick, with its damage times `power`.

        A guard can block it. `source` is the position of a shot or a blast; by default it is a melee hit.
        """
        if self.world.find(victim, Fighter):
            origin = None if source is None else (source.real, source.imag)
            self.world.emit(Contact(self.entity, victim, name, source=origin, power=power))
        elif self.world.find(victim, Health):
            deal_damage(self.world, victim, self.frames_of(name).damage * power, self.entity, move=name)

    def blast(self, name: str, at: complex, power: float = 1.0) -> None:
        """This lands the Skill's move `name` on all enemies within its `reach` of `at`, and cues `name`."""
        for enemy in self.enemies_within(self.frames_of(name).reach, at):
            self.hit(enemy, name, at, power)
        self.cue(name, at)

    def shoot(self, name: str, speed: float, power: float = 1.0) -> Entity:
        """This fires the Skill's move `name` ahead, at `speed` in arena units per second, and returns its id.

        The shot flies as far as the move's `reach`, is as wide as its `radius`, and has the shape `name`.
        `power` is as in `hit`.
        """
        move, step = self.frames_of(name), self.facing * speed * self.dt
        return self.spawn(name, move.reach / speed, Shot(name, step.real, step.imag, move.radius, power))

    def cue(self, name: str, at: complex | None = None) -> None:
        """This shows and plays `[skill.cues.NAME]` of the class's sheet, `at` a position or the fighter's."""
        place = self.place if at is None else at
        self.world.emit(Cued(self.entity, name, place.real, place.imag))

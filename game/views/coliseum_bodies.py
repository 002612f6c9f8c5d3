"""The gladiators' bodies: where they stand, whom they face, and how they swing, reel and fall."""

import math
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from game.components import AttackState, Health, Transform
from game.components.gladiator import Avoided, Dealt, Gladiator, Senses
from game.content.gladiators import FRAME_RATE
from game.modes.coliseum import Coliseum
from game.render.scene import Scene
from game.render.vectors import Array
from game.views import figurines as frames
from game.views.figurines import Detail, figurine_of, troop_of, upright
from game.views.pose import mix

Mask = NDArray[np.bool_]

BODY_SIZE = 0.74  # of the duel's, so that a punch arrives at a body that is just touching
TELEPORT = 0.9  # a longer step is not shown as a slide
WINDS_UP_FROM = 13  # px short of contact
LONG_AGO = 10**6

# In ticks.
SWING_FRAME, REEL_FRAME, FLASH = 4.0, 4.0, 6
SWING, REEL = SWING_FRAME * (frames.STRIKES - 1 - frames.LANDS), REEL_FRAME * (frames.REELS - 1)
TRADE = 4  # until the worse off of two who hit each other reels
FALLEN_STAY, SINKS_FOR = 2 * FRAME_RATE, FRAME_RATE // 2
CHEERS_AFTER = 30
TRAIL_WAITS = 25


class Bodies:
    """Each array has a row for each gladiator, in the fight's order. Lengths are scene units."""

    def __init__(self, fight: Coliseum) -> None:
        self._fight, self._scale = fight, 1 / fight.kit.shared.duel.px_a_unit
        self.number_of = {entity: number for number, entity in enumerate(fight.gladiators)}
        self.kinds = [kind for team in fight.teams for kind in team]
        self.teams = np.repeat(np.arange(len(fight.teams)), [len(team) for team in fight.teams])
        classes, self._class_of = np.unique(self.kinds, return_inverse=True)
        self._troop = cache(partial(troop_of, classes.tolist()))

        self.room = fight.kit.shared.combat.radius * self._scale
        """The radius that the rules give a body."""
        radii, heights = np.array([figurine_of(kind).extent for kind in self.kinds]).T
        self._sizes = np.minimum(BODY_SIZE, self.room / radii)
        self.heights = heights * self._sizes

        self.heading = self._read()
        self._before = self.at
        self.trail = self.shares
        """The share of HP that each had before the latest blows."""
        self.ended_at = None if fight.result is None else fight.tick - LONG_AGO
        count = len(self.kinds)
        self._walked, self._wind_up, self._aim, self._pain = np.zeros((4, count))
        self._swings = np.arange(count)
        self._struck_at, self._hurt_at, self._reels_at = np.full((3, count), -LONG_AGO)
        self.fell_at = np.where(self.standing, LONG_AGO, -LONG_AGO)

    def _read(self) -> Array:
        """Returns the headings that the rules give."""
        rows = self._fight.world.query(Transform, Health, Gladiator)
        values: list[float] = []
        for _, body, health, _ in rows:  # numpy reads one long list much faster than many short ones
            values += body.x, body.z, body.facing_x, body.facing_z, health.hp, health.max_hp
        x, z, across, deep, self.hp, most = np.fromiter(values, float, len(values)).reshape(-1, 6).T
        self.at: Array = np.column_stack([x, 0 * x, z]) * self._scale
        self.shares: Array = self.hp / most
        self.standing: Mask = self.hp > 0
        return np.asarray(np.arctan2(across, deep))

    def places(self, blend: float) -> Array:
        return mix(self._before, self.at, blend)

    def distances_from(self, number: int) -> Array:
        return np.asarray(np.linalg.norm(self.at - self.at[number], axis=1))

    def follow(self, seen_closely: list[int], camera_yaw: float) -> None:
        """Call after each tick. Only those `seen_closely` wind up, and swing at what they miss."""
        tick, before, shares = self._fight.tick, self.at, self.shares
        facing = self._read()
        steps = np.linalg.norm(self.at - before, axis=1)
        self._before = np.where(steps[:, np.newaxis] > TELEPORT, self.at, before)
        self._walked += np.minimum(steps, 0.12)
        self.fell_at = np.where(self.standing, LONG_AGO, np.minimum(self.fell_at, tick))
        if self.ended_at is None and self._fight.result is not None:
            self.ended_at = tick
        self._take_blows()
        self._pain = np.where(self._hurt_at == tick, np.clip(4 * (shares - self.shares), 0.2, 1), self._pain)
        self._anticipate(seen_closely)
        falls = np.where(tick - self._hurt_at < TRAIL_WAITS, 0.03, 0.12) * (self.trail - self.shares) + 0.0005
        self.trail = np.maximum(self.shares, self.trail - falls)

        if self._is_cheering:
            facing[:] = camera_yaw
        is_swinging = tick - self._struck_at < SWING
        turn = (np.where(is_swinging, self._aim, facing) - self.heading + math.pi) % math.tau - math.pi
        self.heading += turn * np.where(is_swinging, 1.0, 0.2 * self.standing)

    def _take_blows(self) -> None:
        world, tick = self._fight.world, self._fight.tick
        balance = np.zeros(len(self.kinds))
        for blow in world.events_of(Dealt):
            dealer, victim = self.number_of.get(blow.dealer), self.number_of.get(blow.victim)
            if dealer is not None and blow.kind == "contact":
                balance[dealer] += blow.amount
                body = world.find(blow.victim, Transform) if world.exists(blow.victim) else None
                self._swing(dealer, body)
            if victim is not None:
                self._hurt_at[victim] = tick
                balance[victim] -= blow.amount * (blow.kind in ("contact", "ranged"))
        self._reels_at = np.where(balance < 0, tick + TRADE * (self._struck_at == tick), self._reels_at)

    def _swing(self, number: int, at: Transform | None) -> None:
        own = self._fight.world.get(self._fight.gladiators[number], Transform)
        self._aim[number] = math.atan2(at.x - own.x, at.z - own.z) if at else self.heading[number]
        self._swings[number] += self._struck_at[number] != self._fight.tick
        self._struck_at[number] = self._fight.tick

    def _anticipate(self, numbers: list[int]) -> None:
        world, combat = self._fight.world, self._fight.kit.shared.combat
        dodgers = [world.get(event.victim, Transform) for event in world.events_of(Avoided)]
        wound = np.zeros(len(self.kinds))
        for number in numbers:
            entity = self._fight.gladiators[number]
            if (senses := world.find(entity, Senses)) and senses.target is not None and self.ended_at is None:
                wound[number] = 1 - (senses.distance - 2 * combat.radius) / WINDS_UP_FROM
            # No event says whose blow was avoided, but a swing has just started its cooldown.
            has_swung = world.get(entity, AttackState).cooldowns.get("attack1") == combat.cooldown - 1
            if has_swung and self._struck_at[number] != self._fight.tick:
                own = world.get(entity, Transform)
                others = [body for body in dodgers if body is not own]
                nearest = min(
                    others, key=lambda body: math.hypot(body.x - own.x, body.z - own.z), default=None
                )
                self._swing(number, nearest)
        self._wind_up = (self._wind_up + np.clip(wound, 0, 1)) / 2

    @property
    def _is_cheering(self) -> bool:
        return self.ended_at is not None and self._fight.tick - self.ended_at > CHEERS_AFTER

    def frames(self, now: float) -> Array:
        """Each one's frame of its figurine, at a time in ticks."""
        is_walking = np.abs(self.at - self._before).sum(axis=1) > 0.005
        idle = frames.STAND + (now / 6 + self._swings) % frames.STANDS
        poses = np.where(is_walking, frames.WALK + self._walked * 9 % frames.STEPS, idle)
        swing, next_swing = (
            frames.STRIKE + frames.STRIKES * ((self._swings + ahead) % len(frames.SWINGS)) for ahead in (0, 1)
        )
        poses = np.where(self._wind_up > 0.15, next_swing + 1.4 * self._wind_up, poses)
        swung, reeled = np.maximum(0, now - self._struck_at), now - self._reels_at
        poses = np.where(swung < SWING, swing + frames.LANDS + swung / SWING_FRAME, poses)
        is_reeling = (reeled >= 0) & (reeled < REEL) & (self._reels_at > self._struck_at)
        poses = np.where(is_reeling, frames.REEL + reeled / REEL_FRAME, poses)
        if self._is_cheering:
            poses = frames.CHEER + (now / 6 + self._swings) % frames.CHEERS
        fallen = frames.FALL + np.clip((now - self.fell_at) / 4, 0, frames.FALLS - 1)
        return np.where(self.standing, poses, fallen)

    def draw(
        self,
        scene: Scene,
        blend: float,
        paints: Array,
        light: Array,
        details: NDArray[np.integer],
        followed: int | None,
    ) -> None:
        """Each is drawn at its `Detail`. If one is `followed`, the others darken, and fade in front of it."""
        now, at = self._fight.tick + blend, self.places(blend)
        is_last = self.fell_at == self.ended_at  # it stays where it fell
        down_for = now - self.fell_at
        sunk = np.clip((down_for - FALLEN_STAY) / SINKS_FOR + 1, 0, 1) * ~is_last
        shades = 1 - np.clip(down_for / 20, 0, 1) * np.where(is_last, 0.4, 0.8)
        gives_way = np.zeros(len(at))
        if followed is not None:
            apart = self.distances_from(followed)
            shades *= np.interp(apart, (0.1, 1.0, 5.0), (1.7, 0.42, 0.5))
            light = light * np.where(apart > 0, 0.3, 1.0)[:, np.newaxis]
            gives_way = 0.9 * ((apart > 0) & (apart < 4) & (at[:, 2] > at[followed, 2]))
            scene.add_clearing(at[followed] + (0, 0.8, 0), 1.05)
        matrices = upright(at - np.outer(sunk, (0, 0.7, 0)), self.heading, self._sizes)
        poses = self.frames(now)
        for detail in Detail:
            if len(some := np.flatnonzero((details == detail) & (sunk < 1))):
                self._troop(detail).draw(
                    scene,
                    self._class_of[some],
                    matrices[some],
                    poses[some] if detail == Detail.FINE else poses[some].astype(int),
                    light[some],
                    paints[some],
                    shades=shades[some],
                    gives_way=gives_way[some],
                )

    def flashes(self, blend: float) -> Array:
        """How brightly each still shows its latest wound, from 0 to 1."""
        age = self._fight.tick + blend - self._hurt_at
        return np.asarray(np.clip(1 - age / FLASH, 0, 1) * self._pain)

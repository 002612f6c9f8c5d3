"""Follows one fighter tick by tick, and keeps its last two looks for the frame to blend."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from game.components import AttackState, Aura, ComboCounter, Fighter, Health, Hit, Stun, Transform
from game.content.figures import TICK_RATE, DuelTuning, ticks
from game.content.poses import KeyPose
from game.content.shapes import Body
from game.engine.component import Entity
from game.engine.world import World
from game.render.vectors import Array, rotation
from game.systems.moves import look_of, moves_of
from game.systems.referee import standing_result
from game.views.choreography import Choreography, Swing
from game.views.director import side_on_yaw
from game.views.easing import ramp, smooth
from game.views.pose import HIPS, ROWS, mirrored, mix

STEP_RADIANS = 3.4  # of the walk cycle, for each unit walked
FLASH_TICKS, SHAKE_TICKS = 7, 16
CHEER_AFTER = 60  # ticks after the result
TRAIL_TICKS = 7


class Look(NamedTuple):
    """A fighter at one instant. `heading` is in radians, from +Z toward +X.

    `flash`, `shield` and `wake`, each 0 to 1, show a hit just taken, a guard and a dash.
    """

    at: Array
    heading: float
    pose: Array
    glow: float
    flash: float
    shield: float = 0.0
    wake: float = 0.0
    body: Body | None = None
    """A mod's colour and size for it."""


class Animator:
    def __init__(self, world: World, entity: Entity, figures: DuelTuning, choreography: Choreography) -> None:
        self._entity = entity
        self._figures = figures
        self._choreography = choreography
        body = world.get(entity, Transform)
        self._pose = self._began_in = choreography.guard
        self._southpaw = float(body.facing_x < 0)
        self._pace: Array = np.zeros(3)
        self._step_phase = 0.0
        self._since_hit = SHAKE_TICKS
        self._since_result = 0
        self.swing: Swing | None = None
        self.swing_colour = ""
        self.trail: deque[Array] = deque(maxlen=TRAIL_TICKS)
        """Where the striking hand or foot has just been."""
        heading = math.atan2(body.facing_x, body.facing_z)
        self.dashed_from: Array = np.zeros(3)
        self._before = self._now = Look(np.array([body.x, 0.0, body.z]), heading, self._sided(), 0.0, 0.0)

    def look(self, blend: float) -> Look:
        before, now = self._before, self._now
        heading = before.heading + (now.heading - before.heading) * blend
        return now._replace(
            at=mix(before.at, now.at, blend), heading=heading, pose=mix(before.pose, now.pose, blend)
        )

    def follow(self, world: World, tick: int, held: str | KeyPose | None = None) -> None:
        """Call after every tick. `tick` is the view's own count, which runs on while the title shows.

        `held` is the pose that a mod asks for.
        """
        body, side = world.get(self._entity, Transform), world.get(self._entity, Fighter).side
        struck = any(hit.victim == self._entity for hit in world.events_of(Hit))
        self._since_hit = 0 if struck else self._since_hit + 1
        self._since_result = self._since_result + 1 if standing_result(world) else 0
        at = np.array([body.x, 0.0, body.z])

        self._watch_steps(at, world.get(self._entity, Stun))
        self._watch_attack(world, body)
        self._pose = mix(self._pose, *self._aim(world, tick + 23 * side, held))
        if self.swing is None and not self._since_result and abs(body.facing_x) > 0.2:
            # The chest stays open to the camera, whichever way the fighter faces.
            self._southpaw += (float(body.facing_x < 0) - self._southpaw) * 0.12

        pose = self._sided()
        pose[HIPS, ::2] += (
            0.07 * (1 - ramp(self._since_hit, 0, SHAKE_TICKS)) * math.sin(self._since_hit * 1.5)
        )
        glow = world.get(self._entity, Aura).glow
        if world.get(self._entity, Health).hp <= 0:
            glow = (glow + 1) * (1 - ramp(self._since_result, 20, 110)) - 1  # its lights go out
        flash = 1 - ramp(self._since_hit, 0, FLASH_TICKS)
        shield = self._now.shield + ((held == "block") - self._now.shield) * 0.35
        wake = 1.0 if held == "dash" else self._now.wake * 0.85
        self._before, self._now = (
            self._now,
            Look(at, self._turn(world, body), pose, glow, flash, shield, wake),
        )
        self._leave_trail()
        if held == "dash" and self._before.wake < 1:
            self.dashed_from = self._before.at

    def _watch_steps(self, at: Array, stun: Stun) -> None:
        moved = np.zeros(3) if stun.ticks_left else (at - self._now.at) @ rotation(self._now.heading)
        length = math.hypot(moved[0], moved[2])
        full_step = max(self._figures.control.speed / TICK_RATE, length, 1e-6)
        self._step_phase += min(length, 0.1) * STEP_RADIANS
        moved[0] *= 1 - 2 * self._southpaw
        self._pace = mix(self._pace, moved / full_step, 0.16)

    def _watch_attack(self, world: World, body: Transform) -> None:
        attack = world.get(self._entity, AttackState)
        if attack.move is None:
            self.swing = None
            return
        age = attack.age - 1  # the timers have already counted the tick that was just played
        if age == 0:
            self._began_in = self._pose
            self._southpaw = float(self._southpaw > 0.5)
        rival = world.get(world.get(self._entity, Fighter).rival, Transform)
        distance = math.hypot(rival.x - body.x, rival.z - body.z)
        combo = world.get(self._entity, ComboCounter).count
        move, look = (
            moves_of(world, self._entity, self._figures)[attack.move],
            look_of(world, self._entity, attack.move),
        )
        self.swing, self.swing_colour = (
            Swing(attack.move, move, age, distance, combo, look.poses, look.blast),
            look.colour,
        )

    def _aim(self, world: World, tick: int, held: str | KeyPose | None) -> tuple[Array, float]:
        """The pose to move toward, and the share of the way to go on this tick."""
        dance = self._choreography
        standing = dance.standing(tick, self._step_phase, self._pace)
        if world.get(self._entity, Health).hp <= 0:
            return dance.falling(self._since_result), 0.5
        if self.swing:
            return dance.attacking(self.swing, self._began_in, standing), 1.0
        if world.get(self._entity, Stun).ticks_left:
            return mix(standing, dance.hurt, 1 - 0.5 * smooth(ramp(self._since_hit, 8, 28))), 0.45
        if held == "dash":
            return dance.dashing(self._pace), 0.5
        if held:
            return dance.held(held, standing), 0.4
        if self._since_result > CHEER_AFTER and standing_result(world) != "draw":
            return (
                (dance.cheering(self._since_result), 0.14) if self._has_won(world) else (dance.beaten, 0.07)
            )
        return standing, 0.25

    def _has_won(self, world: World) -> bool:
        return standing_result(world) == ("p1", "p2")[world.get(self._entity, Fighter).side]

    def _turn(self, world: World, body: Transform) -> float:
        wanted, share = math.atan2(body.facing_x, body.facing_z), 0.6 if self.swing else 0.25
        if self._since_result > CHEER_AFTER and self._has_won(world):
            wanted, share = side_on_yaw(body.facing_x, body.facing_z), 0.06  # toward the camera
        return self._now.heading + math.remainder(wanted - self._now.heading, math.tau) * share

    def _sided(self) -> Array:
        return mix(self._pose, mirrored(self._pose), self._southpaw)

    def _leave_trail(self) -> None:
        if self.swing and self.swing.poses and self.swing.age < ticks(self.swing.move.active_until):
            tip = self._pose[ROWS.index(self.swing.poses.limb)] * (1 - 2 * self._southpaw, 1, 1)
            self.trail.append(self._now.at + rotation(self._now.heading) @ tip)
        else:
            self.trail.clear()

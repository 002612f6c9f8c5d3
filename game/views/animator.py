"""Follows one fighter tick by tick, and keeps its latest looks for the frame to choose from."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from game.components import AttackState, Aura, ComboCounter, Fighter, Health, Stun, Transform
from game.components.versus import Guard
from game.content.figures import TICK_RATE, DuelTuning
from game.content.poses import KeyPose
from game.content.shapes import Body
from game.content.weight import weight_style
from game.engine.component import Entity
from game.engine.world import World
from game.render.triples import Triple, axes_of, minus, mixed, plus
from game.render.vectors import Array, rotation
from game.systems.moves import look_of, moves_of
from game.systems.referee import standing_result
from game.views.blows import Impact, impacts_in
from game.views.choreography import FALL_LANDS, FALL_RESTS, Choreography, Swing
from game.views.director import side_on_yaw
from game.views.easing import ramp, smooth
from game.views.hooks import TELEPORT
from game.views.playhead import LONGEST_LAG, Playhead
from game.views.pose import LIMBS, ROWS, mirrored, mix

STEP_RADIANS = 3.4  # of the walk cycle, for each unit walked
FLASH_TICKS, SHAKE_TICKS = 7, 16
CHEER_AFTER = 60  # ticks after the result
TRAIL_TICKS = 7
SHIVER_RATE = 1.3  # radians a tick; any faster, and 60 frames a second would not show it
BODY_BLOWS_BELOW = 1.5
CORRECTION_LEFT, LONGEST_EASED = 0.85, 2.0  # the share, after each tick; units
LYING_ROOM = 0.8  # between a fallen fighter's hips and the rim
STILL = (0.0, 0.0, 0.0)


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
    swing: Swing | None = None
    swing_colour: str = ""
    limb: int = 0
    """Which of `tips` strikes."""
    parry: float = 0.0
    """0 to 1: its guard has just stopped a blow."""
    shiver: Array = np.zeros(3)
    """To add to `at`, unless the player has asked for less shake."""

    def tips(self) -> Array:
        """Where both hands and both feet reach for, in the world."""
        return np.asarray(self.at + self.pose[LIMBS] @ rotation(self.heading).T)


class Animator:
    def __init__(
        self,
        world: World,
        entity: Entity,
        figures: DuelTuning,
        choreography: Choreography,
        playhead: Playhead | None = None,
    ) -> None:
        self._playhead = playhead or Playhead()
        self._entity = entity
        self._figures = figures
        self._choreography = choreography
        body = world.get(entity, Transform)
        self._pose = self._began_in = choreography.guard
        self._southpaw = float(body.facing_x < 0)
        self._pace: Triple = STILL
        self._step_phase = 0.0
        self._stands_at: Array = np.array([body.x, 0.0, body.z])  # as drawn, but for a knockout's flight
        self._off_by: Triple = STILL  # that, less where it is
        self._impact = Impact(entity, 0.5, np.zeros(3), math.inf)
        self._since_hit = SHAKE_TICKS
        self._fell_from: Array | None = None
        self._since_result = 0
        self.swing: Swing | None = None
        self.swing_colour = ""
        self._heading = heading = math.atan2(body.facing_x, body.facing_z)
        self.dashed_from: Array = np.zeros(3)
        self._now = Look(self._stands_at, heading, self._sided(), 0.0, 0.0)
        self._looks = deque([self._now], maxlen=LONGEST_LAG + TRAIL_TICKS + 2)  # the newest first

    def look(self, blend: float) -> Look:
        """The look under the playhead. Flashes and shivers keep real time, so they go on through a hold."""
        impact, age = self._impact, max(0.0, self._since_hit + blend - 1)
        look, left = self._look_at(self._playhead.lag_at(blend)), 1 - ramp(age, 0, SHAKE_TICKS)
        if not left:
            return look
        reach = weight_style().blow.shiver * impact.weight * left
        return look._replace(
            flash=0.0 if impact.blocked else 1 - ramp(age, 0, FLASH_TICKS),
            parry=left if impact.blocked else 0.0,
            shiver=impact.way * reach * math.sin(age * SHIVER_RATE),
        )

    def paths(self, blend: float) -> Array:
        """For each hand and foot, where it was on each of the last few ticks shown. The newest is first."""
        whole, part = divmod(self._playhead.lag_at(blend), 1)
        looks = [self._look_from(int(whole))]
        for back in range(1, TRAIL_TICKS + 1):
            earlier = self._look_from(int(whole) + back)
            looks.append(looks[-1] if _is_teleport(earlier.at, looks[-1].at) else earlier)
        ats, headings, poses, *_ = zip(*looks, strict=True)
        turns = np.array([axes_of(heading) for heading in headings])
        tips = np.array(ats)[:, np.newaxis] + np.array(poses)[:, LIMBS] @ turns
        return mix(tips[:-1], tips[1:], part).swapaxes(0, 1)

    def place(self, blend: float) -> Array:
        """Where `look` would show it, for less work."""
        now, before, part = self._either_side(self._playhead.lag_at(blend))
        return mix(now.at, before.at, part) if part else now.at

    def earlier(self, blend: float, ago: float) -> Look:
        """The look `ago` ticks before the one under the playhead."""
        return self._look_at(self._playhead.lag_at(blend) + max(0.0, ago))

    @property
    def has_just_landed(self) -> bool:
        """Whether the picture has just shown it hit the floor, after a knockout."""
        shown = self._since_result - self._playhead.lag
        return self._fell_from is not None and shown - self._playhead.step < FALL_LANDS <= shown

    def _look_at(self, lag: float) -> Look:
        now, before, part = self._either_side(lag)
        if not part:
            return now
        heading = now.heading + math.remainder(before.heading - now.heading, math.tau) * part
        return Look(mix(now.at, before.at, part), heading, mix(now.pose, before.pose, part), *now[3:])

    def _either_side(self, lag: float) -> tuple[Look, Look, float]:
        """The looks after and before a moment, and its share of the way back."""
        whole, part = divmod(lag, 1)
        now, before = self._look_from(int(whole)), self._look_from(int(whole) + 1)
        return now, before, 0.0 if _is_teleport(before.at, now.at) else part

    def _look_from(self, ticks_ago: int) -> Look:
        return self._looks[min(ticks_ago, len(self._looks) - 1)]

    def follow(self, world: World, tick: int, held: str | KeyPose | None = None) -> None:
        """Call after every tick. `tick` is the view's own count, which runs on while the title shows.

        `held` is the pose that a mod asks for.
        """
        self._since_hit += 1
        for impact in impacts_in(world):
            if impact.victim == self._entity:
                self._impact, self._since_hit = impact, 0
        if not self._playhead.has_new_look:
            return
        body, side = world.get(self._entity, Transform), world.get(self._entity, Fighter).side
        self._since_result = self._since_result + 1 if standing_result(world) else 0
        is_down = world.get(self._entity, Health).hp <= 0
        self._off_by = [part * CORRECTION_LEFT for part in self._off_by]
        at = self._stands_at = np.array(plus((body.x, 0.0, body.z), self._off_by))
        if is_down and self._since_result:
            at = self._flight(at, body)
        guard, stun = world.find(self._entity, Guard), world.get(self._entity, Stun)
        if stun.ticks_left and guard and guard.up:
            held = "block"

        self._watch_steps(at, stun)
        self._watch_attack(world, body)
        self._pose = mix(self._pose, *self._aim(world, tick + 23 * side, held))
        if self.swing is None and not self._since_result and abs(body.facing_x) > 0.2:
            # The chest stays open to the camera, whichever way the fighter faces.
            self._southpaw += (float(body.facing_x < 0) - self._southpaw) * 0.12

        glow, before = world.get(self._entity, Aura).glow, self._now
        if is_down:
            glow = (glow + 1) * (1 - ramp(self._since_result, 20, 110)) - 1  # its lights go out
        shield = before.shield + ((held == "block") - before.shield) * 0.35
        wake = 1.0 if held == "dash" else before.wake * 0.85
        self._heading = self._turn(world, body, at_once=_is_teleport(before.at, at))
        spin = self._choreography.spin(self.swing) if self.swing else 0.0
        heading, (swing, colour, limb) = self._heading + spin, self._strike()
        self._now = Look(
            at, heading, self._sided(), glow, 0.0, shield, wake, swing=swing, swing_colour=colour, limb=limb
        )
        self._looks.appendleft(self._now)
        if held == "dash" and before.wake < 1:
            self.dashed_from = before.at

    def ease_correction(self, world: World) -> None:
        """The fighter is not where it was shown. It glides there, unless that is far."""
        body = world.get(self._entity, Transform)
        off_by = minus(self._stands_at.tolist(), (body.x, 0.0, body.z))
        self._off_by = off_by if math.hypot(*off_by) <= LONGEST_EASED else STILL

    def _flight(self, at: Array, body: Transform) -> Array:
        """Where a knockout has thrown it by now. Only the picture flies: to the rules it stays `at`."""
        if self._fell_from is None:
            self._fell_from = at
        style = weight_style().knockout
        end = at - np.array([body.facing_x, 0.0, body.facing_z]) * style.flight
        room = max(self._figures.arena.radius - LYING_ROOM, math.hypot(*self._fell_from))
        end *= min(1.0, room / max(math.hypot(*end), 1e-6))
        flown, airborne = ramp(self._since_result, 1, FALL_RESTS), ramp(self._since_result, 1, FALL_LANDS)
        height = 4 * style.height * airborne * (1 - airborne)
        return mix(self._fell_from, end, 1 - (1 - flown) ** 2) + (0.0, height, 0.0)

    def _watch_steps(self, at: Array, stun: Stun) -> None:
        x, _, z = STILL if stun.ticks_left else minus(at.tolist(), self._now.at.tolist())
        sin, cos, length = math.sin(self._heading), math.cos(self._heading), math.hypot(x, z)
        full_step = max(self._figures.control.speed / TICK_RATE, length, 1e-6)
        self._step_phase += min(length, 0.1) * STEP_RADIANS
        across, ahead = (x * cos - z * sin) * (1 - 2 * self._southpaw), x * sin + z * cos
        self._pace = mixed(self._pace, (across / full_step, 0.0, ahead / full_step), 0.16)

    def _watch_attack(self, world: World, body: Transform) -> None:
        attack = world.get(self._entity, AttackState)
        if attack.move is None:
            self.swing = None
            return
        age = attack.age - 1  # the timers have already counted the tick that was just played
        rival = world.get(world.get(self._entity, Fighter).rival, Transform)
        distance = math.hypot(rival.x - body.x, rival.z - body.z)
        combo = world.get(self._entity, ComboCounter).count
        move, look = (
            moves_of(world, self._entity, self._figures)[attack.move],
            look_of(world, self._entity, attack.move),
        )
        if age == 0 or not self.swing or self.swing.name != attack.move:  # a rollback skips its start
            if look.poses.handed:
                self._pose, self._southpaw = self._sided(), 0.0
            self._began_in = self._pose
            self._southpaw = float(self._southpaw > 0.5)
        self.swing, self.swing_colour = (
            Swing(attack.move, move, age, distance, combo, look.poses, look.blast),
            look.colour,
        )

    def _aim(self, world: World, tick: int, held: str | KeyPose | None) -> tuple[Array, float]:
        """The pose to move toward, and the share of the way to go on this tick."""
        dance = self._choreography
        impact, is_struck = self._impact, self._since_hit == 0  # that tick's pose is held, so it must snap
        if world.get(self._entity, Health).hp <= 0:
            return dance.falling(self._since_result), 1.0 if is_struck else 0.5
        standing = dance.standing(tick, self._step_phase, self._pace)
        if self.swing:
            return dance.attacking(self.swing, self._began_in, standing), 1.0
        if is_struck and impact.blocked:
            return dance.braced, 1.0
        if held == "block" and impact.blocked and self._since_hit < SHAKE_TICKS:
            return dance.held(held, standing), 0.15
        if world.get(self._entity, Stun).ticks_left and held != "block":
            reeling = dance.reeling(
                impact.weight, folded=impact.height < BODY_BLOWS_BELOW and not impact.blast
            )
            # It straightens only as the stun ends, so that the attacker can read how long is left.
            ending = 1 - ramp(world.get(self._entity, Stun).ticks_left, 2, 14)
            recovered = smooth(min(ramp(self._since_hit, 8, 28), ending))
            return mix(standing, reeling, 1 - 0.5 * recovered), 1.0 if is_struck else 0.45
        if held == "dash":
            return dance.dashing(np.array(self._pace)), 0.5
        if held:
            return dance.held(held, standing), 0.4
        if self._since_result > CHEER_AFTER and standing_result(world) != "draw":
            return (
                (dance.cheering(self._since_result), 0.14) if self._has_won(world) else (dance.beaten, 0.07)
            )
        return standing, 0.25

    def _has_won(self, world: World) -> bool:
        return standing_result(world) == ("p1", "p2")[world.get(self._entity, Fighter).side]

    def _turn(self, world: World, body: Transform, *, at_once: bool) -> float:
        wanted, share = math.atan2(body.facing_x, body.facing_z), 0.6 if self.swing else 0.25
        if self._since_result > CHEER_AFTER and self._has_won(world):
            wanted, share = side_on_yaw(body.facing_x, body.facing_z), 0.06  # toward the camera
        return self._heading + math.remainder(wanted - self._heading, math.tau) * (1.0 if at_once else share)

    def _sided(self) -> Array:
        return mix(self._pose, mirrored(self._pose), self._southpaw) if self._southpaw else self._pose

    def _strike(self) -> tuple[Swing | None, str, int]:
        """A look's `swing`, `swing_colour` and `limb`."""
        if not (self.swing and self.swing.poses):
            return None, "", 0
        limb = (ROWS.index(self.swing.poses.limb) - LIMBS.start) ^ (self._southpaw > 0.5)  # or its pair
        return self.swing, self.swing_colour, limb

    @property
    def trail(self) -> list[Array]:
        """Where the striking hand or foot has just been, the newest last."""
        look = self.look(1.0)
        return list(self.paths(1.0)[look.limb, ::-1]) if look.swing else []


def _is_teleport(start: Array, end: Array) -> bool:
    return math.dist(start.tolist(), end.tolist()) >= TELEPORT

"""The pose that a fighter aims for, in each thing that it can be doing. Times are in ticks."""

import math
from typing import NamedTuple

import numpy as np

from game.content.body import Bones
from game.content.figures import TICK_RATE, Move, ticks
from game.content.poses import AttackPoses, KeyPose, Poses
from game.content.weight import weight_style
from game.render.triples import plus
from game.render.vectors import Array, Vector
from game.systems.vfx import BODY_DEPTH
from game.views.easing import ease_out, ramp, smooth
from game.views.pose import (
    CHEST_TURN,
    HANDS,
    HIPS,
    HIPS_TURN,
    LEAD_FOOT,
    LIMBS,
    REAR_FOOT,
    ROWS,
    as_array,
    mix,
)

NAMED_POSES = ("block", "dash", "hurt", "kneel")
BOB_RATE = 1.25 * math.tau / TICK_RATE
WIND_UP_SHARE = 0.55  # of the start-up; the strike takes the rest
STRIDE, STEP_HEIGHT = 0.34, 0.20
GROWTH_A_HIT, LONGEST_COMBO = 0.09, 5
FOLLOW_THROUGH = 0.3  # how much further the body twists after the strike, as a share of its twist
FALL_PEAKS, FALL_LANDS, FALL_RESTS = 22, 52, 70
CHEER_RATE = 1.1 * math.tau / TICK_RATE


class Swing(NamedTuple):
    """An attack at one moment."""

    name: str
    move: Move
    age: int
    distance: float
    combo: int
    poses: AttackPoses | None = None
    """Those of a fighter's own move. None stands for the usual ones of its key."""
    blast: bool | None = None


class Choreography:
    def __init__(self, poses: Poses, bones: Bones) -> None:
        self._poses = poses
        self._fist = bones.fist
        self.guard = self._array(poses.guard)
        self.block = self._array(poses.block)
        self.hurt = self._array(poses.hurt)
        self.braced = self._array(weight_style().braced)
        self.beaten = self._array(poses.beaten)

    def standing(self, tick: int, step_phase: float, pace: Vector) -> Array:
        """The guard, bobbing. `pace` is the way that it walks, as a share of full speed, in its own space."""
        pose, (across, _, ahead) = self.guard.tolist(), pace
        bob, speed = math.sin(tick * BOB_RATE), math.hypot(across, ahead)
        pose[HIPS][1] += 0.028 * bob + speed * 0.03 * math.cos(2 * step_phase)
        pose[CHEST_TURN][1] += 0.02 * bob
        pose[HIPS_TURN] = plus(pose[HIPS_TURN], (0.22 * speed, 0.14 * ahead, -0.10 * across))
        hands = (across * 0.08, 0.036 * math.sin(tick * BOB_RATE - 0.7), ahead * 0.08)
        pose[HANDS] = [plus(hand, hands) for hand in pose[HANDS]]
        for foot, phase in ((LEAD_FOOT, step_phase), (REAR_FOOT, step_phase + math.pi)):
            (x, y, z), stride = pose[foot], STRIDE * math.sin(phase)
            lift = speed * STEP_HEIGHT * max(0.0, math.cos(phase))
            pose[foot] = x + across * stride, y + lift, z * (1 - 0.6 * speed) + ahead * stride
        return np.array(pose)

    def dashing(self, pace: Array) -> Array:
        """Low, and leaning the way that it goes."""
        pose = self.standing(0, math.pi / 2, pace)
        pose[HIPS] += pace * 0.2 - (0.0, 0.12, 0.0)
        pose[HIPS_TURN] += 0.0, 0.3 * pace[2], -0.25 * pace[0]
        pose[HANDS] += pace * 0.2 - (0.0, 0.15, 0.0)
        return pose

    def attacking(self, swing: Swing, began_in: Array, standing: Array) -> Array:
        """Wind-up, a strike that arrives on the first active tick and holds while active, and recovery."""
        opens, closes = ticks(swing.move.active_from), ticks(swing.move.active_until)
        if swing.age >= opens:
            recovered = smooth(ramp(swing.age, closes - 1, ticks(swing.move.lasts)))
            pose, carried = self._strike(swing), FOLLOW_THROUGH * ease_out(ramp(swing.age, opens, closes))
            carried *= self._is_aimed(swing)
            pose[CHEST_TURN] += (pose[CHEST_TURN] - self.guard[CHEST_TURN]) * carried
            pose[HIPS] += np.array([0.0, -0.2, 0.25]) * carried
            return mix(pose, standing, recovered)
        wound = opens * WIND_UP_SHARE
        wind_up = mix(self.guard, self._array(self._poses_of(swing).wind_up), _growth(swing))
        if swing.age <= wound:
            pose = mix(began_in, wind_up, ease_out(ramp(swing.age, -1, wound)))
        else:
            pose = mix(wind_up, self._strike(swing), ramp(swing.age, wound, opens) ** 1.5)
        flown = swing.age / opens
        height = 4 * self._poses_of(swing).leap * flown * (1 - flown)
        pose[HIPS, 1] += height
        pose[LIMBS, 1] += height
        return pose

    def spin(self, swing: Swing) -> float:
        """How far the whole body has turned, in radians."""
        return math.tau * self._poses_of(swing).turns * ramp(swing.age, 0, ticks(swing.move.active_until))

    def reeling(self, weight: float, *, folded: bool) -> Array:
        """Thrown back, or `folded` over a blow to the body. A heavy blow takes it further."""
        struck = self._array(weight_style().winded) if folded else self.hurt
        return mix(self.guard, struck, 0.55 + 0.8 * weight)

    def falling(self, since: int) -> Array:
        thrown, fallen = self._array(self._poses.thrown), self._array(self._poses.fallen)
        if since < FALL_PEAKS:
            return mix(self.hurt, thrown, ease_out(since / FALL_PEAKS))
        bounce = 0.1 * math.sin(math.pi * ramp(since, FALL_LANDS, FALL_RESTS))
        return mix(thrown, fallen, ramp(since, FALL_PEAKS, FALL_LANDS) ** 2 - bounce)

    def cheering(self, since: int) -> Array:
        low, high = self._array(self._poses.cheer_low), self._array(self._poses.cheer_high)
        return mix(low, high, ease_out(0.5 - 0.5 * math.cos(since * CHEER_RATE)))

    def limb_of(self, attack: str) -> int:
        """The row of the hand or foot that strikes."""
        return ROWS.index(self._poses.attacks[attack].limb)

    def held(self, pose: str | KeyPose, standing: Array) -> Array:
        """A pose that a mod has asked for, on top of the steps and the bobbing."""
        named = {"block": self.block, "hurt": self.hurt, "kneel": self.beaten}
        return standing + (named[pose] if isinstance(pose, str) else self._array(pose)) - self.guard

    def _poses_of(self, swing: Swing) -> AttackPoses:
        return swing.poses or self._poses.attacks[swing.name]

    def _is_aimed(self, swing: Swing) -> bool:
        """A stance or a spin is held as written, wherever the rival is."""
        return swing.move.hits and not self._poses_of(swing).turns

    def _strike(self, swing: Swing) -> Array:
        written = self._poses_of(swing)
        pose, limb = self._array(written.strike), ROWS.index(written.limb)
        if not self._is_aimed(swing):
            return pose
        # A combo deepens the stance and the twist; where the blow lands stays the same.
        grown = mix(self.guard, pose, _growth(swing))
        pose[HIPS, 1], pose[CHEST_TURN] = min(pose[HIPS, 1], grown[HIPS, 1]), grown[CHEST_TURN]
        others = [row for row in range(LIMBS.start, LEAD_FOOT) if row != limb]
        pose[others] = mix(pose[others], grown[others], 0.7)

        short_by = min(swing.distance, swing.move.reach) - BODY_DEPTH - self._fist - pose[limb, 2]
        lunge = min(short_by, written.longest_lunge) if short_by > 0 else short_by * 0.7
        pose[HIPS, 2] += lunge
        pose[LIMBS, 2] += lunge
        pose[limb, 2] += min(0.0, short_by - lunge)
        return pose

    def _array(self, pose: KeyPose) -> Array:
        return as_array(pose, self._poses.guard)


def _growth(swing: Swing) -> float:
    return 1 + GROWTH_A_HIT * min(swing.combo, LONGEST_COMBO)

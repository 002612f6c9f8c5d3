"""The Coliseum's camera: it eases from shot to shot, and keeps its subjects clear of the HUD."""

import math

import numpy as np

from game.render.camera import Camera
from game.render.vectors import Array, rotation
from game.views.director import Shot, distance_to_fit
from game.views.eased import Eased
from game.views.easing import ramp

FOV = 36.0
MELEE = Shot(pitch=48, distance=10.6, lift=-0.06, side=0.9, top=0.62, bottom=0.8)
PAIR = Shot(pitch=17, distance=7.4, lift=-0.14, side=0.86, top=0.56, bottom=0.84, side_on=1)
CHASE = Shot(pitch=48, distance=9.6, lift=-0.08, side=0.9, top=0.62, bottom=0.8)
LAST_BLOW = Shot(pitch=17, distance=6.4, lift=-0.3, side=0.86, top=0.4, bottom=0.98, side_on=1)
WINNERS = Shot(pitch=20, distance=8.0, lift=0.1, side=0.86, top=0.66, bottom=0.46)
OPENING = Shot(pitch=14, distance=32.0, lift=-0.1, side=0.9, top=0.62, bottom=0.8)

# Shares of the gap that are closed on each tick. It draws back quickly, and closes in slowly.
EASE, RUSH, WIDEN, NARROW, TURN = 0.05, 0.16, 0.08, 0.03, 0.035
MARGIN, HEADROOM = 0.7, 1.9  # around a body's feet, and above them
WIDEST_TURN, TURN_SLACK = math.radians(52), math.radians(25)
OVERLOOK = 30  # degrees more of pitch, when no turn can show a pair side by side
LIST = 0.5  # what it leaves for the HUD's two lists, as a share of the window's height
JOLT_FADE = 0.82


class ColiseumCamera:
    """With `has_lists`, it leaves the sides of the picture to the HUD."""

    def __init__(self, subjects: Array, shot: Shot, *, has_lists: bool) -> None:
        self._has_lists = has_lists
        self._shot, self._yaw, self._centre, self._reach = (
            Eased(shot),
            Eased([0.0]),
            Eased((0, 0, 0)),
            Eased((0, 0)),
        )
        self._jolt, self.ticks = 0.0, 0
        self._latest: tuple[object, Camera] | None = None
        self._chase(subjects, shot, 1.0, 1.0, 1.0)
        self._chase(subjects, shot, 1.0, 1.0, 1.0)  # twice, so that there is nothing to blend from

    @property
    def yaw(self) -> float:
        return float(self._yaw.now[0])

    def cut_to(self, shot: Shot) -> None:
        self._shot, self._latest = Eased(shot), None

    def jolt(self, strength: float) -> None:
        self._jolt = max(self._jolt, strength)

    def follow(self, subjects: Array, shot: Shot) -> None:
        """Call once a tick, with the feet of those who should be in view."""
        self.ticks += 1
        self._jolt *= JOLT_FADE
        self._chase(subjects, shot, *((RUSH, RUSH, RUSH) if shot is LAST_BLOW else (EASE, NARROW, TURN)))

    def _chase(self, subjects: Array, shot: Shot, ease: float, narrow: float, turn: float) -> None:
        yaw, in_line = self._side_view(subjects) if shot.side_on else (0.0, 0.0)
        self._yaw.chase([yaw], turn)
        axes = rotation(self.yaw)
        seen = subjects @ axes
        self._centre.chase(axes @ (seen.min(axis=0) + seen.max(axis=0)) / 2, ease)
        reach, now = np.abs(seen - self._centre.now @ axes).max(axis=0)[::2], self._reach.now
        self._reach.chase(now + (reach - now) * np.where(reach > now, max(WIDEN, ease), narrow), 1.0)
        pitch = min(54, shot.pitch + OVERLOOK * in_line + 1.2 * shot.side_on * reach[0] + 0.6 * reach[1])
        self._shot.chase(shot._replace(pitch=pitch), ease)

    def _side_view(self, subjects: Array) -> tuple[float, float]:
        """The yaw that best shows a pair side by side, and how far one is now behind the other, 0 to 1."""
        across, _, deep = subjects[-1] - subjects[0]
        apart = math.hypot(across, deep)
        if not apart:
            return self.yaw, 0.0
        # Of the two side views, it keeps to the one that it has, so that a step cannot swing it round.
        lean = math.copysign(TURN_SLACK, self.yaw)
        square = lean + math.remainder(math.atan2(-deep, across) - lean, math.pi)
        is_close = 1 - ramp(apart, 4.0, 9.0)
        yaw = max(-WIDEST_TURN, min(square, WIDEST_TURN)) * is_close
        return yaw, ramp(abs(math.sin(square - self.yaw)), 0.45, 0.95)

    def at(self, aspect: float, blend: float, shake: float) -> Camera:
        """The HUD and the scene of one frame share a camera, and so its matrices."""
        moment = aspect, blend, shake, self.ticks, self._jolt
        if not self._latest or self._latest[0] != moment:
            self._latest = moment, self._placed(aspect, blend, shake)
        return self._latest[1]

    def _placed(self, aspect: float, blend: float, shake: float) -> Camera:
        shot, (across, deep) = Shot(*self._shot.at(blend)), self._reach.at(blend) + MARGIN
        if self._has_lists and aspect > 0.8:
            shot = shot._replace(side=min(shot.side, max(0.72, 1 - LIST / aspect)))
        pitch = -math.radians(shot.pitch)
        half = HEADROOM / 2
        corners = np.array([(across, -half, deep), (across, half, -deep + MARGIN / 2)]) @ rotation(0.0, pitch)
        distance = max(shot.distance, distance_to_fit(corners, shot, FOV, aspect))
        axes, moment = rotation(self._yaw.at(blend)[0], pitch), self.ticks + blend
        wobble = axes[:, :2] @ (math.sin(moment * 1.7), math.sin(moment * 2.3 + 1))
        target = self._centre.at(blend) + (0, half, 0) + wobble * self._jolt * shake
        return Camera(target + axes[:, 2] * distance, target, FOV, aspect, shot.lift)

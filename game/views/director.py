"""Moves the camera: it eases after the fighters, and keeps both in frame whatever the window's shape."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.render.camera import Camera
from game.render.triples import Triple, along, axes_of, minus, mixed, moved, plus
from game.render.vectors import Array
from game.views.easing import ramp

FOV = 36.0  # degrees, vertical, in a wide window
TALL_FOV = 58.0
FOLLOW, CUT = 0.05, 0.035  # shares of the gap closed each tick: after the fighters, and to a new shot
SHAKE_FADE = 0.9
KICK_TICKS = 3.0  # until a kick is at its widest
SIDESTEP = math.radians(38)  # the least angle between the line of sight and two close fighters
SIDESTEP_EASE, SIDESTEP_SLACK = 0.022, math.radians(7)
OVERLOOK = 22  # degrees more of pitch when one fighter stands in front of the other
WIDEST_TURN = math.radians(55)
_CORNERS = [(x, y, z) for x in (-0.8, 0.8) for y, z in ((0.0, 0.8), (2.55, -0.3))]


class Shot(NamedTuple):
    """How to film. `lift` slides the picture up; `side`, `top` and `bottom` bound the fighters in it.

    All four are shares of half the picture. Angles are degrees; `pitch` and `distance` grow as they part.
    """

    pitch: float
    distance: float
    lift: float
    side: float
    top: float
    bottom: float
    side_on: float = 0.0
    """1 walks round to see both fighters from the side; 0 keeps up nearly up, which play needs."""


class Framing(NamedTuple):
    """A shot for wide windows, and one for tall."""

    wide: Shot
    tall: Shot


FIGHT = Framing(Shot(19, 9.2, -0.13, 0.88, 0.66, 0.88), Shot(27, 8.0, -0.08, 0.95, 0.70, 0.85))
TITLE = Framing(
    Shot(8, 4.8, 0.0, 1.07, 0.9, 0.98, side_on=1), Shot(12, 5.0, 0.54, 0.98, 0.96, -0.1, side_on=1)
)
RESULT = Framing(
    Shot(15, 8.9, 0.11, 0.80, 0.66, 0.36, side_on=1), Shot(21, 8.0, 0.16, 0.80, 0.72, 0.24, side_on=1)
)
ROUND_OVER = Framing(
    Shot(15, 9.0, -0.36, 0.80, 0.24, 0.92, side_on=1), Shot(21, 8.0, -0.1, 0.80, 0.4, 0.8, side_on=1)
)
KNOCKOUT = Framing(
    Shot(11, 7.0, -0.36, 0.84, 0.46, 0.94, side_on=1), Shot(17, 7.0, -0.2, 0.90, 0.4, 0.8, side_on=1)
)
STUDY = Framing(
    Shot(29, 10.2, 0.10, 0.68, 0.68, 0.52), Shot(36, 9.0, -0.1, 0.92, 0.3, 0.66)
)  # shows the floor


class Director:
    def __init__(self, fighters: Sequence[Array], framing: Framing) -> None:
        self._shots: Sequence[Sequence[float]] = framing
        self._subject = self._subject_before = _subject_of(fighters)
        self._shots_before: Sequence[Sequence[float]] = framing
        self._shake = 0.0
        self._tick = 0
        self._kick: Triple = (0.0, 0.0, 0.0)
        self._kicked_at = 0
        self._sidestep = self._sidestep_before = _sidestep_for(fighters, 0.0)

    def follow(self, fighters: Sequence[Array], framing: Framing) -> None:
        """Call once a tick."""
        self._subject_before, self._shots_before = self._subject, self._shots
        self._subject = mixed(self._subject, _subject_of(fighters), FOLLOW)
        self._shots = [mixed(shot, wanted, CUT) for shot, wanted in zip(self._shots, framing, strict=True)]
        self._sidestep_before = self._sidestep
        self._sidestep += (_sidestep_for(fighters, self._sidestep) - self._sidestep) * SIDESTEP_EASE
        self._shake *= SHAKE_FADE
        self._tick += 1

    def shake(self, strength: float) -> None:
        self._shake = max(self._shake, strength)

    def kick(self, push: Array) -> None:
        """Jolt the camera by this much, and let it come back."""
        self._kick, self._kicked_at = push.tolist(), self._tick

    def camera(self, fighters: Sequence[Array], aspect: float, blend: float, shake: float) -> Camera:
        wide, tall = (mixed(*ends, blend) for ends in zip(self._shots_before, self._shots, strict=True))
        tallness = 1 - ramp(aspect, 0.75, 1.25)
        shot = Shot(*mixed(wide, tall, tallness))
        x, z, apart, yaw, in_line = mixed(self._subject_before, self._subject, blend)
        fov = FOV + (TALL_FOV - FOV) * tallness

        target: Triple = (x, 1.1, z)
        pitch = shot.pitch + 0.9 * apart + OVERLOOK * in_line * (1 - shot.side_on)
        sidestep = self._sidestep_before + (self._sidestep - self._sidestep_before) * blend
        axes = axes_of(sidestep + (yaw - sidestep) * shot.side_on, -math.radians(pitch))  # right, up, back
        feet = [minus(fighter.tolist(), target) for fighter in fighters]
        corners = np.array([plus(at, corner) for at in feet for corner in _CORNERS]) @ np.array(axes).T
        distance = max(shot.distance + 0.3 * apart, distance_to_fit(corners, shot, fov, aspect))

        moment, sway = self._tick + blend, self._shake * shake
        target = along(axes, (math.sin(moment * 1.1) * sway, math.sin(moment * 1.45 + 1) * sway, 0.0), target)
        kicked = (moment - self._kicked_at) / KICK_TICKS
        target = moved(target, self._kick, kicked * math.exp(1 - kicked) * shake)
        return Camera(np.array(moved(target, axes[2], distance)), np.array(target), fov, aspect, shot.lift)


def _subject_of(fighters: Sequence[Array]) -> list[float]:
    """The midpoint's x and z, their distance, the yaw for a side view, and how far one hides the other."""
    (x, _, z), (far_x, _, far_z) = fighters[0].tolist(), fighters[1].tolist()
    across, deep = far_x - x, far_z - z
    in_line = (1 - ramp(abs(across), 0.5, 1.25)) * (1 - ramp(abs(deep), 2.5, 6.0))
    return [x + across / 2, z + deep / 2, math.hypot(across, deep), side_on_yaw(across, deep), in_line]


def _sidestep_for(fighters: Sequence[Array], now: float) -> float:
    """The least turn of the camera that sees past the nearer of two fighters who stand in line."""
    across, _, deep = (fighters[1] - fighters[0]).tolist()
    line = math.remainder(math.atan2(across, deep), math.pi)
    # It keeps to the side that it is on, so that a small step does not swing it across.
    side = math.copysign(1.0, line - math.copysign(SIDESTEP_SLACK, now))
    wanted = SIDESTEP * (1 - ramp(abs(deep), 1.4, 5.5))
    return -side * min(SIDESTEP, max(0.0, wanted - side * line))


def side_on_yaw(x: float, z: float) -> float:
    """The camera's turn, in radians from +Z, that shows a line along (x, z) most nearly from the side."""
    return max(-WIDEST_TURN, min(WIDEST_TURN, math.remainder(math.atan2(-z, x), math.pi)))


def distance_to_fit(corners: Array, shot: Shot, fov: float, aspect: float) -> float:
    slope = math.tan(math.radians(fov) / 2)
    across, over, under = shot.side * aspect, shot.top - shot.lift, shot.bottom + shot.lift
    points: list[Triple] = corners.tolist()
    return max(max(abs(x) / across, y / over if y > 0 else -y / under) / slope + z for x, y, z in points)

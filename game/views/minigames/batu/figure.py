"""An athlete's body: it winds up for the stroke that is coming, plays it, and follows through."""

import math
from typing import NamedTuple

import numpy as np

from game.components.minigames.batu import PLAYER, Athlete, Struck
from game.content.minigames.batu import batu_figures
from game.render.colour import Rgb
from game.render.scene import Scene
from game.render.vectors import Array
from game.systems.minigames.batu.flight import Meeting
from game.views.easing import ramp, smooth
from game.views.person import Person, breathing, pose_of, stance, walking
from game.views.pose import mirrored, mix

METRE = 60.0  # pixels
FACING_THE_LINE = 62.0  # degrees from the camera
STRIDE = 26.0  # pixels to a radian of the walk
WINDS_UP, UNWINDS, HOLDS, FOLLOWS_THROUGH = 26, 5, 13, 28  # ticks
QUICKNESS = 0.45  # the share of the way to its aim that the body goes in a tick


class Bearing(NamedTuple):
    """`lunge` is how far ahead of its place the body is, in pixels."""

    pose: Array
    heading: float = FACING_THE_LINE
    lunge: float = 0.0

    def toward(self, other: "Bearing", share: float) -> "Bearing":
        return Bearing(
            mix(self.pose, other.pose, share),
            self.heading + (other.heading - self.heading) * share,
            self.lunge + (other.lunge - self.lunge) * share,
        )


class Figure:
    def __init__(self, athlete: Athlete, size: float) -> None:
        self._side, self._size = athlete.side, size
        self._ready = Bearing(pose_of(batu_figures().poses.ready))
        self.bearing = self._bearing_before = self._strike = self._ready
        self._at = self._at_before = np.array([athlete.x, athlete.y])
        self._since_strike = FOLLOWS_THROUGH

    def strike(self, athlete: Athlete, struck: Struck) -> None:
        swing = batu_figures().swings[struck.stroke]
        lunge = (athlete.x - struck.x) * athlete.side - swing.touch
        self._strike, self._since_strike = Bearing(pose_of(swing.strike), swing.heading, lunge), 0

    def follow(self, athlete: Athlete, coming: Meeting | None, mood: Bearing | None, seconds: float) -> None:
        """One tick. A `mood` takes the place of the ready stance."""
        aim = self._on_the_move(athlete, mood or self._ready, seconds)
        if coming and coming.ticks < WINDS_UP:
            swing = batu_figures().swings[coming.stroke]
            pose = mix(pose_of(swing.strike), pose_of(swing.wind_up), ramp(coming.ticks, 1, UNWINDS))
            aim = Bearing(pose, swing.heading).toward(aim, smooth(ramp(coming.ticks, WINDS_UP / 2, WINDS_UP)))
        aim = self._strike.toward(aim, smooth(ramp(self._since_strike, HOLDS, FOLLOWS_THROUGH)))
        self._bearing_before = self.bearing
        self.bearing = self.bearing.toward(aim, QUICKNESS if self._since_strike else 1.0)
        self._at_before, self._at = self._at, np.array([athlete.x, athlete.y])
        self._since_strike += 1

    def _on_the_move(self, athlete: Athlete, still: Bearing, seconds: float) -> Bearing:
        if athlete.y:
            return Bearing(stance("jump"))
        pace = abs(athlete.vx) / athlete.speed
        running = Bearing(walking(stance("stand"), -athlete.x * athlete.side / STRIDE, pace), 76.0)
        return still._replace(pose=breathing(still.pose, seconds)).toward(running, ramp(pace, 0.0, 0.5))

    def place(self, blend: float) -> Array:
        """Its feet, in the scene."""
        return np.append(mix(self._at_before, self._at, blend) / METRE, 0.0)

    def draw(self, scene: Scene, person: Person, blend: float, light: Rgb) -> Array:
        """Returns its bones."""
        pose, heading, lunge = self._bearing_before.toward(self.bearing, blend)
        at = self.place(blend) - (self._side * lunge / METRE, 0.0, 0.0)
        pose = pose if self._side == PLAYER else mirrored(pose)
        turn = -self._side * math.radians(heading)
        return person.draw(scene, at, turn, pose, size=self._size, light=light, floor=0.03)

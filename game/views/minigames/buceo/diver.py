"""The diver, who turns and leans into each stroke."""

import math

import numpy as np

from game.components.minigames.attempt import Attempt
from game.components.minigames.buceo import Diver, Happened
from game.content.minigames.buceo import cenote
from game.engine.world import World
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.systems.minigames.buceo import diver_position
from game.views.easing import ramp, smooth
from game.views.minigames.buceo.rock import point_at
from game.views.person import person_of, pose_of, stance
from game.views.pose import HANDS, LEAD_FOOT, REAR_FOOT, mix
from game.views.scenery.puppet import puppet_of
from game.views.skeleton import BONE_ROWS

SIZE, MIDDLE = 0.95, 0.85  # the figure turns about a point this high
LAMP = "#fff3cf"


class DiverFigure:
    def __init__(self, world: World, costume: str) -> None:
        self._world, self._person = world, person_of(costume, "buceo_gear")
        self._was = self._at = self._position()
        self._heading, self._side, self._pitch, self._effort, self._stroke = 0.9, 1.0, 0.0, 0.0, 0.0
        self._flinch = 0.0
        self.since_end = 0
        """Ticks since the outcome."""

    def _position(self) -> Array:
        at = diver_position(self._world)
        return point_at(at.x, at.depth)

    def follow(self) -> None:
        diver, result = self._world.single(Diver), self._world.single(Attempt).result
        self._was, self._at = self._at, self._position()
        self.since_end += result is not None
        speed = math.hypot(diver.across, diver.down) / cenote().diver.speed
        if abs(diver.across) > 8:
            self._side = math.copysign(1, diver.across)
        self._effort += 0.12 * (min(1.0, 1.5 * speed) - self._effort)
        self._heading += 0.1 * (self._side * (0.3 if result else 0.9 + 0.5 * self._effort) - self._heading)
        self._pitch += 0.12 * (self._effort * math.atan2(abs(diver.across), -diver.down) - self._pitch)
        self._stroke += 0.05 + 0.12 * speed
        is_hurt = any(event.what in ("struck", "choke") for event in self._world.events_of(Happened))
        self._flinch = 1.0 if is_hurt else 0.93 * self._flinch

    def place(self, blend: float) -> Array:
        """After a win, the diver moves aside to show the basket; after a loss, the buoy lifts."""
        at = mix(self._was, self._at, blend)
        if self._world.single(Attempt).result == "won":
            return mix(
                at,
                point_at(*cenote().basket) + np.array([-1.7, -0.1, 0]),
                smooth(ramp(self.since_end, 0, 50)),
            )
        at[1] += 0.6 * smooth(ramp(self.since_end, 50, 240))
        return at

    def draw(self, scene: Scene, blend: float, flashing: float) -> None:
        at, turn = self.place(blend), rotation(self._heading, self._pitch)
        at[1] += 0.05 * math.sin(1.8 * scene.seconds)
        light = linear("#ff5040", 0.8 * self._flinch * flashing)
        feet, tilt = at - turn[:, 1] * MIDDLE, (self._pitch, 0.0)
        bones = self._person.draw(scene, feet, self._heading, self._pose(), size=SIZE, tilt=tilt, light=light)
        head = bones[BONE_ROWS["head"][0]]
        lamp, gaze = (
            (head @ (0, 0.5, 0.28, 1))[:3],
            turn @ (0, math.sin(1.4 * self._effort), math.cos(1.4 * self._effort)),
        )
        scene.add_orb(lamp, Glow(linear(LAMP, 2), 0.04, 0.16), nearer=0.5)
        scene.add_beam(lamp + 3 * gaze, lamp + 0.5 * gaze, Glow(linear(LAMP, 0.2), 0.0, 0.7), taper=1.0)
        scene.add_light(at + 1.2 * gaze + (0, 0.3, 1.6), linear(LAMP, 4), 6)
        result = self._world.single(Attempt).result
        if result == "lost":
            size = 0.01 + smooth(ramp(self.since_end, 20, 60))
            puppet_of("buceo_buoy").draw(
                scene, placement(bones[BONE_ROWS["hand"][1], :3, 3], (size, size, size))
            )
        for number, name in enumerate(() if result == "won" else self._world.single(Diver).carried):
            hung = at + turn @ (0, -0.1 - 0.3 * number, 0.2) + (0, -0.4, 0.3)
            puppet_of(name).draw(
                scene, placement(hung, (0.4, 0.4, 0.4), rotation(0.5)), light=(0.5, 0.45, 0.3)
            )

    def _pose(self) -> Array:
        poses, result = cenote().poses, self._world.single(Attempt).result
        swimming = mix(
            pose_of(poses.reach), pose_of(poses.pull), smooth(max(0.0, math.sin(self._stroke / 2)))
        )
        pose, kick = mix(pose_of(poses.tread), swimming, self._effort), math.sin(self._stroke)
        pose = mix(pose, stance("hurt"), 0.7 * self._flinch)
        if result:
            ending = stance("cheer") if result == "won" else pose_of(poses.spent)
            pose = mix(pose, ending, smooth(ramp(self.since_end, 0, 40)))
        kick *= 0.3 if result == "lost" else 1.0
        pose[LEAD_FOOT, 2] += 0.3 * kick
        pose[REAR_FOOT, 2] -= 0.3 * kick
        pose[HANDS, 2] += 0.12 * kick * (1 - self._effort)
        return pose

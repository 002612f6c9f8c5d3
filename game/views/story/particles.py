"""What drifts or falls through the air and the water, worked out from the time alone."""

import math

import numpy as np

from game.content.story.course import Course
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, Vector, placement, rotation
from game.views.story.camera import WIDE_ENOUGH

ROOM = np.array([28.0, 9.0, 21.0])  # round what the camera looks at
LUCK = np.random.default_rng(7).random((520, 4))
"""For each particle: where it starts in the room, and how it differs from the rest."""
RAIN_FALLS, STREAK = 17.0, 0.045  # units a second; seconds
SPLASHES, LEAVES, DUST, MOTES, BUBBLES = 44, 110, 60, 60, 46
GREENS = np.array(
    [Material(linear(hue), 0.0, linear(hue, 0.45)).row() for hue in ("#6fb63f", "#a8c94a", "#d19a3e")]
)


class Particles:
    """`reach` enlarges the room and all in it, for a camera that is far away."""

    def __init__(self, course: Course, reach: float) -> None:
        self._course, self._reach = course, reach

    def draw_rain(self, scene: Scene, amount: float, wind: Array, blown: Array) -> None:
        """`wind` is a velocity, and `blown` how far it has carried things so far."""
        fall, reach = np.array([0.0, -RAIN_FALLS, 0.0]), self._reach
        heads = self._spots(scene, round(amount * len(LUCK)), blown + fall * scene.seconds)
        tails = heads - (wind + fall) * STREAK * reach
        drop = Glow(linear("#c4d8f2", 0.3), 0.009 * reach, 0.035 * reach, gives_way=1.0)
        for tail, head in zip(tails.tolist(), heads.tolist(), strict=True):
            scene.add_beam(tail, head, drop, taper=0.9)
        for at, life in self._on_the_ground(scene, round(amount * SPLASHES), lasts=0.45):
            splash = Glow(linear("#c4d8f2", 0.25 * (1 - life)), 0.01, 0.04)
            scene.add_ring(at, 0.05 + 0.25 * life, splash, flat=True)

    def draw_leaves(self, scene: Scene, amount: float, blown: Array) -> None:
        spots = self._spots(scene, round(amount * LEAVES), blown, wander=0.7)
        if len(spots):
            size, spins = np.array([0.2, 0.44, 0.04]) * self._reach, scene.seconds * (5 + 6 * LUCK[:, 3])
            matrices = [
                placement(at, size, rotation(spin, 0.7 * spin, 0.4 * spin))
                for at, spin in zip(spots, spins.tolist(), strict=False)
            ]
            scene.add_solids("pyramid", np.array(matrices), GREENS[np.arange(len(spots)) % len(GREENS)])

    def draw_dust(self, scene: Scene, amount: float) -> None:
        """Puffs that rise from the ground, each with a stone that hops."""
        stone = Material(linear("#8a7660"), 0.0)
        for (x, y, z), life in self._on_the_ground(scene, round(amount * DUST), lasts=1.7):
            puff = Glow(linear("#d9b98a", 0.75 * math.sin(math.pi * life) ** 2), 0.0, 0.6 + 1.1 * life)
            scene.add_orb((x, y + 0.2 + 0.8 * life, z), puff, nearer=1.0)
            hop = (x, y + 0.5 * (1 - life) * abs(math.sin(11 * life)), z)
            size = 0.17 * math.sqrt(math.sin(math.pi * life))
            scene.add_solid("box", placement(hop, (size + 0.01,) * 3, rotation(5 * life, 7 * life)), stone)

    def draw_motes(self, scene: Scene, amount: float, colour: str) -> None:
        drift = np.array([0.25, 0.04, 0.1]) * scene.seconds
        for number, at in enumerate(self._spots(scene, round(amount * MOTES), drift, wander=0.4).tolist()):
            glint = 0.55 + 0.45 * math.sin(1.3 * scene.seconds + number)
            scene.add_orb(at, Glow(linear(colour, 0.7 * glint), 0.014, 0.1, gives_way=1.0))

    def draw_bubbles(self, scene: Scene) -> None:
        facing = scene.camera.eye - scene.camera.target
        facing, skin = (facing / np.linalg.norm(facing)).tolist(), Glow(linear("#d6f6ff", 0.4), 0.008, 0.04)
        spots = self._spots(scene, BUBBLES, np.array([0.0, 1.2 * scene.seconds, 0.0]), wander=0.15)
        for at, luck in zip(spots.tolist(), LUCK[:, 3].tolist(), strict=False):
            scene.add_ring(at, 0.05 + 0.12 * luck**2, skin, axis=facing, flat=True)

    def _spots(self, scene: Scene, count: int, moved: Array, wander: float = 0.0) -> Array:
        """They keep their places in the world as the camera moves, and wrap round at the room's walls."""
        upright = max(
            1.0, WIDE_ENOUGH / scene.camera.aspect
        )  # such a window sees less across, and more in depth
        luck, room = LUCK[:count], ROOM * self._reach * (upright**-0.5, 1.0, upright)
        corner = scene.camera.target - room * (0.5, 0.2, 0.55)
        spots = luck[:, :3] * room + moved * self._reach * (0.8 + 0.4 * luck[:, 3:])
        spots += wander * np.sin(2 * scene.seconds * luck[:, 3:] + 40 * luck[:, :3])
        return np.asarray(corner + (spots - corner) % room)

    def _on_the_ground(self, scene: Scene, count: int, lasts: float) -> list[tuple[Vector, float]]:
        """Spots that each last a while and then move, with how far through its time each is."""
        rounds, lives = np.divmod(scene.seconds / lasts + LUCK[:count, 3], 1)
        spots = self._spots(scene, count, rounds[:, np.newaxis] * (11.3, 0.0, 7.9))
        course = self._course
        return [
            ((x, max(course.terrain.height_at(x, z), course.water_level) + 0.08, z), life)
            for (x, _, z), life in zip(spots.tolist(), lives.tolist(), strict=True)
        ]

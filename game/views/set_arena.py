"""Draws an arena that is a set, with the ring at its origin."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from msgspec.structs import replace

from game.content.layout import Layout, stood_on
from game.content.scenery import Catalogue, Mark, Set
from game.content.shapes import Solid
from game.content.terrain import Terrain
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement
from game.views.director import WIDEST_TURN
from game.views.easing import ramp
from game.views.scenery.diorama import BakedSet
from game.views.shapes import draw_shape

BODY = 0.55  # from a fighter's centre, which is what the rim holds, to its back
ANKLE = 0.3  # scenery may hide a fighter up to this height
LOWEST_VIEW = 0.3  # the slope of the flattest line from a fighter to the camera, as at a knockout
WIDEST_VIEW = WIDEST_TURN + math.radians(7)  # a fighter is not in the middle of the picture
SUNK = placement((0.0, -0.014, 0.0))  # so that a pool which a rule lays on the floor covers the paving
LEAST_SHADOW_REACH = 9.0  # shadows are laid deeper the farther they reach, and must lie under that floor
FENCE = (0.45, 0.85, 1.25)  # the heights of the lines that the edge raises behind a fighter
FENCE_SWEEP, FENCE_WITHIN = math.radians(20), 0.9


class SetArenaView:
    def __init__(
        self, written: Set, catalogue: Catalogue, rim: float, edge: str, scenery: Sequence[Solid] = ()
    ) -> None:
        self._rim, self._edge = rim, edge
        terrain = None
        if ground := written.ground:
            floor = Mark([(0.0, 0.0)], rim + BODY + ground.cell, height=0.0, clear=True)
            is_paved = ground.paving and ground.paving[-1].until >= rim + BODY
            terrain = Terrain(ground if is_paved else replace(ground, marks=[*ground.marks, floor]))
        layout = Layout(terrain, stood_on(terrain, written.pieces))
        self._set = BakedSet(written, layout, catalogue, partial(hides_nobody, rim=rim))
        self._environment = self._set.environment._replace(shadow_reach=max(rim + 3.2, LEAST_SHADOW_REACH))
        self._solids = Scene(Camera(np.ones(3), np.zeros(3), 45.0, 1.0), self._environment)
        for solid in scenery:
            draw_shape(self._solids, solid, np.zeros(3))

    def scene(
        self, camera: Camera, seconds: float, fighters: Sequence[Array] = (), excitement: float = 0.0
    ) -> Scene:
        """A scene with the arena in it. Its edge rises behind those of `fighters` who are near it."""
        scene = self._set.scene(camera, seconds, excitement)
        scene.environment, scene.level_ground = self._environment, True
        scene.models = [placed._replace(matrix=SUNK @ placed.matrix) for placed in scene.models]
        scene.add_scenery(self._solids)
        scene.add_ring(
            (0.0, 0.03, 0.0), self._rim + BODY, Glow(linear(self._edge, 0.5), 0.03, 0.14), flat=True
        )
        for x, _, z in fighters:
            if near := ramp(math.hypot(x, z), self._rim - FENCE_WITHIN, self._rim):
                self._draw_fence(scene, math.atan2(z, x), near)
        return scene

    def _draw_fence(self, scene: Scene, angle: float, near: float) -> None:
        glow = Glow(linear(self._edge, 0.7 * near), 0.014, 0.1, gives_way=0.9)
        for height in FENCE:
            for way in (1.0, -1.0):  # two arcs that meet at their bright ends
                scene.add_ring(
                    (0.0, height * near, 0.0),
                    self._rim + BODY,
                    glow,
                    axis=(0.0, way, 0.0),
                    spin=-way * angle - FENCE_SWEEP,
                    sweep=FENCE_SWEEP,
                    tail=1.0,
                )


def hides_nobody(points: Array, rim: float) -> bool:
    """Whether all of these lie under every line from a fighter in the ring to the duel's camera."""
    x, y, z = points[points[..., 1] > ANKLE].T
    radius, edge = np.hypot(x, z), rim + BODY
    # The shortest such line that passes over each point: how far to one side it is, and how long.
    turn = np.clip(np.abs(np.arctan2(x, z)) - WIDEST_VIEW, 0, math.pi / 2)
    aside = radius * np.sin(turn)
    length = radius * np.cos(turn) - np.sqrt(np.maximum(edge * edge - aside * aside, 0))
    return bool(((aside > edge) | (y < ANKLE + LOWEST_VIEW * length)).all())

"""Classes on display: one on the sand, or all of them in a line-up."""

import math
from collections.abc import Sequence

import numpy as np

from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.roster import roster
from game.views.auras import draw_aura
from game.views.figurines import STAND, STANDS, figurine_of
from game.views.sands import ColiseumSceneryView

FOV = 36.0
SPACING = (2.5, 4.4)


class Showroom:
    def __init__(self) -> None:
        self._sands = ColiseumSceneryView(20.0, 14.0)

    def empty(self, camera: Camera, seconds: float) -> Scene:
        return self._sands.scene(camera, seconds)

    def one(self, name: str, aspect: float, across: float, seconds: float) -> Scene:
        """`across` is where it stands in the picture: -1 at the left edge, and 1 at the right."""
        distance = 9.0 * max(1.0, 1 / aspect)
        target = np.array([-across * distance * math.tan(math.radians(FOV / 2)) * aspect, 1.2, 0.0])
        camera = Camera(target + np.array([0.0, 0.2, 0.98]) * distance, target, FOV, aspect, lift=0.14)
        scene, look = self._sands.scene(camera, seconds), roster()[name].sheet.look
        heading = 0.55 + 0.5 * math.sin(seconds * 0.8)
        self._stand(scene, name, np.zeros(3), heading, seconds)
        draw_aura(scene, look.aura, np.zeros(3), rotation(heading)[:, 2], look.accent, 0.5, seconds)
        scene.add_ring((0.0, 0.03, 0.0), 1.0, Glow(linear(look.accent, 1.2), 0.03, 0.3), flat=True)
        return scene

    def line_up(self, rows: Sequence[Sequence[str]], aspect: float, seconds: float) -> Scene:
        scene = self._sands.scene(line_up_camera(aspect), seconds)
        for name, at in places_in_line(rows).items():
            self._stand(scene, name, at, 0.55, seconds + at[0])
        return scene

    def _stand(self, scene: Scene, name: str, at: Array, heading: float, seconds: float) -> None:
        figurine_of(name).draw_one(
            scene, placement(at, turn=rotation(heading)), STAND + int(seconds * 10) % STANDS
        )


def line_up_camera(aspect: float) -> Camera:
    target, distance = np.array([0.0, 0.8, 0.0]), 20.0 * max(1.0, 1.7 / aspect)
    return Camera(target + np.array([0, 0.62, 0.78]) * distance, target, FOV, aspect)


def places_in_line(rows: Sequence[Sequence[str]]) -> dict[str, Array]:
    deep = min(SPACING[1], 10 / max(1, len(rows) - 1))
    return {
        name: np.array([(column - (len(row) - 1) / 2) * SPACING[0], 0.0, (line - (len(rows) - 1) / 2) * deep])
        for line, row in enumerate(rows)
        for column, name in enumerate(row)
    }

"""Draws one fighter: its jointed body, its core and its rings."""

from collections import defaultdict
from typing import get_args

import numpy as np

from game.content.body import Body, MeshName, Paint, Palette
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, placement, rotation
from game.views.animator import Look
from game.views.skeleton import BONE_ROWS, solve

PAINTS: tuple[Paint, ...] = get_args(Paint)
RIM_LIGHT = "#b7d4ff"
ABOVE_FLOOR = 0.02
_MIRROR = np.diag([-1.0, 1.0, 1.0, 1.0])


class FighterModel:
    def __init__(self, body: Body, palette: Palette) -> None:
        self._bones = body.bones
        self._palette = palette
        pieces = defaultdict(list)
        for part in body.parts:
            matrix = placement(part.at, part.size, rotation(*np.radians(part.turn)))
            for bone, local in zip(BONE_ROWS[part.bone], (matrix, _MIRROR @ matrix @ _MIRROR), strict=False):
                pieces[part.mesh].append((bone, local, PAINTS.index(part.paint)))
        # For each mesh: the bone, the placement on it and the paint of every piece.
        self._pieces: dict[MeshName, list[Array]] = {
            mesh: [np.array(column) for column in zip(*rows, strict=True)] for mesh, rows in pieces.items()
        }

    def bones(self, look: Look) -> Array:
        """Each bone's matrix in the world. See `skeleton.BONE_ROWS`."""
        return placement(look.at, turn=rotation(look.heading)) @ solve(look.pose, self._bones)

    def draw(self, scene: Scene, look: Look, seconds: float) -> None:
        bones = self.bones(look)
        power = 1 + look.glow  # 0 when its lights are out
        materials = self._materials(power, look.flash)
        for mesh, (bone, local, paint) in self._pieces.items():
            scene.add_solids(mesh, bones[bone.astype(int)] @ local, materials[paint.astype(int)])

        hips, chest = bones[0], bones[1]
        accent = self._palette.accent
        core = (chest @ (*self._bones.core, 1.0))[:3]
        scene.add_orb(core, Glow(linear(accent, 2.2 * power), 0.0, 0.36 + 0.06 * power), nearer=0.2)
        scene.add_light(core + chest[:3, 2] * 0.35, linear(self._palette.body, 1.3 + 1.1 * power), 3.6)
        scene.add_clearing(hips[:3, 3], 1.5)
        self._draw_rings(scene, hips[:3, 3], (chest @ (0.0, 0.2, 0.0, 1.0))[:3], power, seconds)

    def _materials(self, power: float, flash: float) -> Array:
        palette = self._palette
        rim = linear(RIM_LIGHT, 0.55)
        materials: dict[Paint, Material] = {
            "body": Material(linear(palette.body, 1.0), 0.9, linear(palette.body, 0.04), rim),
            "accent": Material(linear(palette.accent), 0.7, linear(palette.accent, 0.26 * power), rim),
            "dark": Material(linear(palette.dark, 2.4), 1.4, rim=linear(RIM_LIGHT, 0.5)),
            "head": Material(linear(palette.head), 0.9, rim=rim),
            "visor": Material(linear(palette.dark), 1.0, linear(palette.accent, 2.6 * power)),
            "core": Material(linear(palette.dark), 0.0, _whitened(palette.accent, 3.5 * power)),
        }
        rows = np.array([materials[paint].row() for paint in PAINTS])
        rows[:, 4:7] += 0.4 * flash * flash
        return rows

    def _draw_rings(self, scene: Scene, hips: Array, chest: Array, power: float, seconds: float) -> None:
        accent, body = self._palette.accent, self._palette.body
        underfoot = (hips[0], ABOVE_FLOOR, hips[2])
        radius = 0.70 + 0.03 * power
        scene.add_ring(underfoot, radius, Glow(linear(body, 0.85 * power), 0.016, 0.34), flat=True)
        dashes = Glow(linear(accent, 0.2 * power), 0.018, 0.06)
        scene.add_ring(underfoot, radius + 0.12, dashes, flat=True, dashes=12, spin=seconds * 0.7)

        wobble = seconds * 1.7 + hips[0] * 0.5
        axis = rotation(wobble, 0.2)[:, 1]
        orbit = Glow(linear(body, 0.8 * power), 0.011, 0.08)
        scene.add_ring(chest, 0.72, orbit, axis=axis, spin=seconds * 4 - wobble, tail=0.9)


def _whitened(colour: str, strength: float) -> tuple[float, float, float]:
    red, green, blue = (channel + 0.22 * strength for channel in linear(colour, strength))
    return red, green, blue

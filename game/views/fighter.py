"""Draws one fighter: its jointed body, its core and its rings."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, get_args

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.content.body import Body, BoneName, MeshName, Paint, Palette, Part
from game.content.class_sheet import Look as ClassLook
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, placement, plane_of, rotation, unit
from game.views.animator import Look
from game.views.appearance import Appearance
from game.views.skeleton import BONE_ROWS, on_bones, solve

PAINTS: tuple[Paint, ...] = get_args(Paint)
RIM_LIGHT = "#b7d4ff"
ABOVE_FLOOR = 0.02
MARKER_HEIGHT, MARKER_SIZE = 0.86, 0.1  # above the neck
HEADGEAR = 0.55  # more, to clear what a class wears


class Pieces(NamedTuple):
    """Of one mesh: the bone, the placement on it and the paint of every piece."""

    bone: NDArray[np.integer]
    local: Array
    paint: NDArray[np.integer]


def assemble(parts: Iterable[Part]) -> dict[MeshName, Pieces]:
    rows = defaultdict(list)
    for part in parts:
        for bone, local in on_bones(part):
            rows[part.mesh].append((bone, local, PAINTS.index(part.paint)))
    return {mesh: Pieces(*map(np.array, zip(*pieces, strict=True))) for mesh, pieces in rows.items()}


def parts_of(body: Body, player: int, look: ClassLook | None) -> list[Part]:
    """Player 1's or 2's own body, or the plain one with a class's parts on it."""
    own = [part for part in body.parts if part.player in (None, 0 if look else player)]
    return [*own, *look.parts] if look else own


class FighterModel:
    """With a class, the body has the class's colour and the gloves, boots and rings the player's."""

    def __init__(self, body: Body, side: int, class_look: ClassLook | None = None) -> None:
        self._bones = body.bones
        self._side = side
        self._class_look = class_look
        self._pieces = assemble(parts_of(body, side + 1, class_look))
        width, height = class_look.build if class_look else (1.0, 1.0)
        self._build = (width, height, 1.0)  # not its depth, so that blows still arrive where they hit

    def bones(self, look: Look) -> Array:
        """Each bone's matrix in the world. See `skeleton.BONE_ROWS`."""
        build = np.multiply(self._build, look.body.scale) if look.body else self._build
        return placement(look.at, build, rotation(look.heading)) @ solve(look.pose, self._bones)

    def bone(self, look: Look, name: BoneName) -> Array:
        """One bone's matrix in the world. Of a pair, it is the left."""
        matrix: Array = self.bones(look)[BONE_ROWS[name][0]]
        return matrix

    def draw(
        self, scene: Scene, look: Look, appearance: Appearance, seconds: float, tint: Array | None = None
    ) -> None:
        palette = appearance.palettes[self._side]
        bones = self.bones(look)
        power = 1 + min(look.glow, look.glow * appearance.flashing)  # 0 when its lights are out
        paints = msgspec.structs.replace(palette, body=self._class_look.body) if self._class_look else palette
        if look.body:
            paints = msgspec.structs.replace(palette, body=look.body.colour, head=look.body.colour)
        materials = materials_of(paints, round(power, 2), look.flash * appearance.flashing)
        if tint is not None:
            materials = materials + np.pad(tint, (4, 5))  # into the glow
        for mesh, (bone, local, paint) in self._pieces.items():
            scene.add_solids(mesh, bones[bone] @ local, materials[paint])

        hips, chest = bones[0], bones[1]
        accent = palette.accent
        core = (chest @ (*self._bones.core, 1.0))[:3]
        scene.add_orb(core, Glow(linear(accent, 2.2 * power), 0.0, 0.36 + 0.06 * power), nearer=0.2)
        scene.add_light(core + chest[:3, 2] * 0.35, linear(palette.body, 1.3 + 1.1 * power), 3.6)
        scene.add_clearing(hips[:3, 3], 1.5)
        _draw_rings(scene, palette, hips[:3, 3], (chest @ (0.0, 0.2, 0.0, 1.0))[:3], power, seconds)
        if look.shield > 0.02:
            _draw_shield(scene, look, accent)
        if appearance.markers and power > 0.5:
            _draw_marker(
                scene,
                bones[2, :3, 3] + (0.0, MARKER_HEIGHT + HEADGEAR * bool(self._class_look), 0.0),
                self._side,
                accent,
            )


@lru_cache(maxsize=32)
def materials_of(palette: Palette, power: float, flash: float) -> Array:
    """Shared between callers, so never changed in place."""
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
    rows[:, 4:7] += 0.32 * flash * flash
    return rows


def _draw_rings(
    scene: Scene, palette: Palette, hips: Array, chest: Array, power: float, seconds: float
) -> None:
    accent, body = palette.accent, palette.body
    underfoot = (hips[0], ABOVE_FLOOR, hips[2])
    radius = 0.70 + 0.03 * power
    scene.add_ring(underfoot, radius, Glow(linear(body, 0.75 * power), 0.016, 0.22), flat=True)
    dashes = Glow(linear(accent, 0.16 * max(0.0, 1 - abs(1 - power))), 0.018, 0.06)
    scene.add_ring(underfoot, radius + 0.12, dashes, flat=True, dashes=12, spin=seconds * 0.7)

    wobble = seconds * 1.7 + hips[0] * 0.5
    axis = rotation(wobble, 0.2)[:, 1].tolist()
    orbit = Glow(linear(body, 0.8 * power), 0.011, 0.08)
    scene.add_ring(chest, 0.72, orbit, axis=axis, spin=seconds * 4 - wobble, tail=0.9)


def _draw_shield(scene: Scene, look: Look, colour: str) -> None:
    """Arcs of light, stacked into a curved wall in front."""
    glow = Glow(linear(colour, 0.9 * look.shield), 0.01, 0.2)
    for level in range(-3, 4):
        sweep, radius = (2.0 - 0.1 * level * level) * look.shield, 0.82 - 0.018 * level * level
        centre = look.at + (0.0, 1.35 + 0.2 * level, 0.0)
        scene.add_ring(centre, radius, glow, spin=look.heading - math.pi / 2 - sweep / 2, sweep=sweep)


def _draw_marker(scene: Scene, at: Array, side: int, colour: str) -> None:
    """A square over Player 1 and a triangle over Player 2, as beside their names."""
    across, up = np.array(plane_of(unit(scene.camera.eye - at).tolist()))
    corners, first = ((4, math.pi / 4), (3, math.pi / 2))[side]
    angles = [first + math.tau * corner / corners for corner in range(corners + 1)]
    points = at + (np.outer(np.cos(angles), across) + np.outer(np.sin(angles), up)) * MARKER_SIZE
    for start, end in itertools.pairwise(points.tolist()):
        scene.add_beam(start, end, Glow(linear(colour, 0.9), 0.016, 0.05))


def _whitened(colour: str, strength: float) -> tuple[float, float, float]:
    red, green, blue = (channel + 0.22 * strength for channel in linear(colour, strength))
    return red, green, blue

"""Draws one fighter: its jointed body, its core and its rings."""

import colorsys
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
from game.content.shapes import Ghost
from game.render import triples
from game.render.camera import Camera
from game.render.colour import linear, rgba
from game.render.scene import Glow, Material, Scene, solid_rows
from game.render.triples import Triple, along, axes_of, moved
from game.render.vectors import UP, Array, placement, plane_of, rotation, unit
from game.views.animator import Look
from game.views.appearance import Appearance
from game.views.easing import ramp
from game.views.skeleton import BONE_ROWS, on_bones, solve, spans_of

PAINTS: tuple[Paint, ...] = get_args(Paint)
RIM_LIGHT = "#b7d4ff"
ABOVE_FLOOR = 0.02
MARKER_HEIGHT, MARKER_SIZE = 0.24, 0.11  # above the top of the head
HEAD_MIDDLE = 0.2  # above the neck
HEADGEAR = 0.8  # the most that a marker rises to clear what is worn on a head
IS_CLASS_BONE = np.isin(range(15), BONE_ROWS["head"] + BONE_ROWS["upper_arm"] + BONE_ROWS["hand"]).astype(int)
NEAREST_HUE, GREY = 0.06, 0.3  # of the colour wheel; the saturation below which a hue does not show
PARRY_LIGHT = "#6aa8ff"
GHOST_APART = (0.3, 0.9)  # nearer its fighter than this a ghost shrinks away, so as not to hide it


class Pieces(NamedTuple):
    """These are the bone, the placement on it and the paint of every piece."""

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
    """The trunk and limbs always have the player's colour. A class paints the head, shoulders and weapons."""

    def __init__(self, body: Body, side: int, class_look: ClassLook | None = None) -> None:
        self._bones = body.bones
        self._side = side
        self._class_look = class_look
        parts = parts_of(body, side + 1, class_look)
        by_mesh = assemble(parts)
        self._pieces = Pieces(*map(np.concatenate, zip(*by_mesh.values(), strict=True)))
        self._spans = spans_of({mesh: len(pieces.bone) for mesh, pieces in by_mesh.items()})
        self._paints = self._pieces.paint + len(PAINTS) * IS_CLASS_BONE[self._pieces.bone]
        """Each piece's row in `_both_materials`."""
        self._crown = _crown_of(parts, body.bones.neck[1])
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
        own = worn = palette
        if look.body:
            own = worn = msgspec.structs.replace(palette, body=look.body.colour, head=look.body.colour)
        elif self._class_look:
            clashes = looks_like(self._class_look.body, appearance.palettes[1 - self._side].body)
            worn = msgspec.structs.replace(palette, body=palette.head if clashes else self._class_look.body)
        materials = _both_materials(own, worn, round(power, 2), look.flash * appearance.flashing)
        if tint is not None:
            materials = materials + np.pad(tint, (4, 5))  # into the glow
        self._add_pieces(scene, bones, materials.take(self._paints, axis=0))

        (*_, hips), (across, up, ahead, chest) = bones[:2, :3].transpose(0, 2, 1).tolist()
        accent = palette.accent
        core = along((across, up, ahead), self._bones.core, chest)
        scene.add_orb(core, Glow(linear(accent, 2.2 * power), 0.0, 0.36 + 0.06 * power), nearer=0.2)
        scene.add_light(moved(core, ahead, 0.35), linear(palette.body, 1.3 + 1.1 * power), 3.6)
        scene.add_clearing(hips, 1.5)
        _draw_rings(scene, palette, hips, moved(chest, up, 0.2), power, seconds)
        if look.shield > 0.02:
            _draw_shield(scene, look, accent)
        if look.parry:
            _draw_parry(scene, look, appearance.flashing)
        if appearance.markers and power > 0.5:
            _draw_marker(scene, self.marker(bones, scene.camera), self._side, accent)

    def draw_unseen(self, scene: Scene, look: Look, appearance: Appearance) -> None:
        """Only what tells its player where it is."""
        palette = appearance.palettes[self._side]
        glow = Glow(linear(palette.body, 0.6), 0.016, 0.15)
        scene.add_ring(look.at + (0.0, ABOVE_FLOOR, 0.0), 0.73, glow, flat=True, dashes=12)
        if appearance.markers:
            _draw_marker(scene, self.marker(self.bones(look), scene.camera), self._side, palette.accent)

    def draw_ghost(self, scene: Scene, look: Look, ghost: Ghost, fighter: Array) -> None:
        """`look` is the ghost's own, and `fighter` is where the fighter is now."""
        size = min(1.0, ghost.strength) * ramp(math.dist(look.at, fighter), *GHOST_APART)
        if size <= 0:
            return
        bones = self.bones(look)
        material = Material(
            linear(ghost.colour, 0.1), 0.0, linear(ghost.colour, 0.75), linear(ghost.colour, 2.0)
        )
        self._add_pieces(scene, bones, np.tile(material.row(), (len(self._paints), 1)), size)

    def _add_pieces(self, scene: Scene, bones: Array, materials: Array, size: float = 1.0) -> None:
        matrices = bones.take(self._pieces.bone, axis=0) @ self._pieces.local
        rows = solid_rows(matrices if size == 1 else matrices * (size, size, size, 1.0), materials)
        for mesh, span in self._spans.items():
            scene.solids[mesh].append(rows[span])

    def marker(self, bones: Array, camera: Camera) -> Array:
        """Where its marker floats: straight above its head in the picture, from any angle."""
        _, crown, _, neck = bones[2, :3].T.tolist()
        ahead = triples.unit((camera.target - camera.eye).tolist())
        height = (self._crown - HEAD_MIDDLE) * math.hypot(*crown) + MARKER_HEIGHT
        up = triples.unit(moved(UP, ahead, -ahead[1]))
        return np.array(moved(moved(neck, crown, HEAD_MIDDLE), up, height))


def _crown_of(parts: Iterable[Part], neck: float) -> float:
    """How far above the neck its head reaches, with whatever it wears there or on its back."""
    tops = [
        local[1, 3] + np.abs(local[1, :3]).sum() / 2 - neck * (part.bone == "chest")
        for part in parts
        if part.bone in ("head", "chest")
        for _, local in on_bones(part)
    ]
    return min(float(max(tops, default=0.0)), 2 * HEAD_MIDDLE + HEADGEAR)


@lru_cache(maxsize=32)
def looks_like(first: str, second: str) -> bool:
    """Whether one colour could be taken for the other, in another light."""
    (hue, saturation, _), (other, _, _) = (colorsys.rgb_to_hsv(*rgba(each)[:3]) for each in (first, second))
    return saturation > GREY and abs(math.remainder(hue - other, 1.0)) < NEAREST_HUE


@lru_cache(maxsize=32)
def _both_materials(own: Palette, worn: Palette, power: float, flash: float) -> Array:
    unlit, per_power, per_flash = _material_terms(own, worn)
    return np.asarray(unlit + per_power * power + per_flash * (flash * flash))


@lru_cache(maxsize=32)
def _material_terms(own: Palette, worn: Palette) -> tuple[Array, Array, Array]:
    """`materials_of` is linear in the power and in the flash's square, and both change on most frames."""
    unlit, lit, flashing = (
        np.concatenate([materials_of(own, *light), materials_of(worn, *light)])
        for light in ((0, 0), (1, 0), (0, 1))
    )
    return unlit, lit - unlit, flashing - unlit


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
    scene: Scene, palette: Palette, hips: Triple, chest: Triple, power: float, seconds: float
) -> None:
    accent, body = palette.accent, palette.body
    underfoot = (hips[0], ABOVE_FLOOR, hips[2])
    radius = 0.70 + 0.03 * power
    scene.add_ring(underfoot, radius, Glow(linear(body, 0.75 * power), 0.016, 0.22), flat=True)
    dashes = Glow(linear(accent, 0.16 * max(0.0, 1 - abs(1 - power))), 0.018, 0.06)
    scene.add_ring(underfoot, radius + 0.12, dashes, flat=True, dashes=12, spin=seconds * 0.7)

    wobble = seconds * 1.7 + hips[0] * 0.5
    axis = axes_of(wobble, 0.2)[1]
    orbit = Glow(linear(body, 0.8 * power), 0.011, 0.08)
    scene.add_ring(chest, 0.72, orbit, axis=axis, spin=seconds * 4 - wobble, tail=0.9)


def _draw_shield(scene: Scene, look: Look, colour: str) -> None:
    """Arcs of light, stacked into a curved wall in front."""
    glow = Glow(linear(colour, 0.9 * look.shield * (1 - look.parry)), 0.01, 0.2)
    for level in range(-3, 4):
        sweep, radius = (2.0 - 0.1 * level * level) * look.shield, 0.82 - 0.018 * level * level
        centre = look.at + (0.0, 1.35 + 0.2 * level, 0.0)
        scene.add_ring(centre, radius, glow, spin=look.heading - math.pi / 2 - sweep / 2, sweep=sweep)


def _draw_parry(scene: Scene, look: Look, flashing: float) -> None:
    """A cold, six-sided plate before the guard. A hit is round, and has its move's colour."""
    ahead = rotation(look.heading)[:, 2]
    centre = look.at + ahead * 0.62 + (0.0, 1.45, 0.0)
    to_eye = unit(scene.camera.eye - centre)
    facing = ahead + to_eye * math.copysign(0.55, ahead @ to_eye + 0.3)  # or else it would be a line
    glow = Glow(linear(PARRY_LIGHT, look.parry * (0.5 + 1.3 * flashing)), 0.03, 0.22)
    _draw_polygon(scene, centre, facing, 0.85 - 0.12 * look.parry, 6, math.pi / 2, glow)


def _draw_marker(scene: Scene, at: Array, side: int, colour: str) -> None:
    """A square over Player 1 and a triangle over Player 2, as beside their names."""
    corners, first = ((4, math.pi / 4), (3, math.pi / 2))[side]
    glow = Glow(linear(colour, 0.9), 0.016, 0.05)
    _draw_polygon(scene, at, scene.camera.eye - at, MARKER_SIZE, corners, first, glow)


def _draw_polygon(
    scene: Scene, centre: Array, facing: Array, radius: float, corners: int, first: float, glow: Glow
) -> None:
    """`first` is the angle of its first corner."""
    at, axis = centre.tolist(), triples.unit(facing.tolist())
    points = [
        moved(at, plane_of(axis, first + math.tau * corner / corners)[0], radius) for corner in range(corners)
    ]
    for start, end in itertools.pairwise([*points, points[0]]):
        scene.add_beam(start, end, glow, nearer=0.5)


def _whitened(colour: str, strength: float) -> tuple[float, float, float]:
    red, green, blue = (channel + 0.22 * strength for channel in linear(colour, strength))
    return red, green, blue

"""Draws a jointed person in a costume, and gives the poses that everyone shares."""

import math
from collections import defaultdict
from functools import cache, lru_cache

import numpy as np

from game.content.people import colour_of, stances, wardrobe
from game.content.poses import KeyPose
from game.render.colour import BLACK, Rgb, linear
from game.render.scene import Material, Scene
from game.render.vectors import Array, Vector, placement, rotation
from game.views.pose import (
    CHEST_TURN,
    HANDS,
    HEAD_TURN,
    HIPS,
    HIPS_TURN,
    LEAD_FOOT,
    LEAD_HAND,
    REAR_FOOT,
    REAR_HAND,
    ROWS,
    as_array,
)
from game.views.skeleton import on_bones, solve, spans_of

SCALE = 0.76  # poses are written at a duel fighter's size; a person is drawn about 1.8 tall
RIM = linear("#fff1dc", 0.16)
BREATH = np.zeros((len(ROWS), 3))
BREATH[HIPS, 1], BREATH[HANDS, 1], BREATH[CHEST_TURN, 1], BREATH[HEAD_TURN, 1] = 0.008, 0.016, 0.02, -0.025


class Person:
    def __init__(self, name: str, also_wears: tuple[str, ...]) -> None:
        costume, rows = wardrobe().costumes[name], defaultdict(list)
        for garment in (
            each for kit in ("body", *costume.wears, *also_wears) for each in wardrobe().kits[kit]
        ):
            colour = colour_of(garment, costume) or "#ffffff"
            material = Material(linear(colour), garment.metal, linear(colour, garment.glow), RIM).row()
            for bone, local in on_bones(garment):
                rows[garment.mesh].append((bone, local, material))
        pieces = [piece for of_a_mesh in rows.values() for piece in of_a_mesh]
        self._bones, self._locals, self._materials = map(np.array, zip(*pieces, strict=True))
        self._spans = spans_of({mesh: len(of_a_mesh) for mesh, of_a_mesh in rows.items()})
        self._build = SCALE * np.array([costume.build[0], costume.build[1], costume.build[0]])

    def draw(
        self,
        scene: Scene,
        at: Vector,
        heading: float,
        pose: Array,
        *,
        size: float = 1.0,
        tilt: tuple[float, float] = (0.0, 0.0),
        light: Rgb = BLACK,
        shade: float = 1.0,
        floor: float | None = None,
        ghost: Rgb | None = None,
    ) -> Array:
        """Returns each bone's matrix in the world: see `skeleton.BONE_ROWS`.

        `heading` is in radians from +Z toward +X, and `tilt` is its pitch and roll about its feet. `light`
        is added, as for a flash; `shade` 0 makes a silhouette. A shadow lies at the height `floor`.
        Behind scenery, it shows in the colour `ghost`.
        """
        bones = placement(at, self._build * size, rotation(heading, *tilt)) @ _solved(pose.round(3).tobytes())
        placed, materials = bones[self._bones] @ self._locals, self._materials
        lamplight = scene.lamplight_at(bones[1, :3, 3].tolist())
        if shade != 1 or any(lamplight) or any(light):
            materials = materials.copy()
            materials[:, :3] *= shade
            materials[:, 4:7] += materials[:, :3] * lamplight + light
        for mesh, some in self._spans.items():
            scene.add_solids(mesh, placed[some], materials[some])
        if ghost:
            scene.add_ghost(placed[placed[:, 1, 3] > at[1] + 0.3], ghost)  # feet may dip into a slope
        if floor is not None:
            height = max(0.0, at[1] - floor)
            scene.add_blot((at[0], floor, at[2]), size * (0.62 + 0.1 * height), 0.5 / (1 + 0.4 * height))
        return bones


@cache
def person_of(name: str, *also_wears: str) -> Person:
    return Person(name, also_wears)


@lru_cache(maxsize=512)
def _solved(pose: bytes) -> Array:
    return solve(np.frombuffer(pose).reshape(-1, 3), stances().bones)


def pose_of(written: KeyPose) -> Array:
    """What it leaves out is as in `stand`."""
    return as_array(written, stances().poses["stand"])


def stance(name: str) -> Array:
    return _stance(name).copy()


@cache
def _stance(name: str) -> Array:
    return pose_of(stances().poses[name])


def breathing(pose: Array, seconds: float) -> Array:
    """It repeats in steps, so that the bones of those who only stand are seldom worked out again."""
    return pose + BREATH * math.sin(math.tau * round(seconds * 16) / 48)


def walking(pose: Array, phase: float, pace: float) -> Array:
    """`phase` goes round once for two steps. `pace` is 0 to stand and 1 to run."""
    swing, lift, moves = math.sin(phase), math.cos(phase), np.zeros_like(pose)
    moves[HIPS, 1] = 0.045 * math.cos(2 * phase) - 0.07
    moves[HIPS_TURN] = -0.14 * swing, 0.12, 0.0
    moves[CHEST_TURN, 0] = 0.3 * swing
    for foot, hand, way in ((LEAD_FOOT, LEAD_HAND, 1), (REAR_FOOT, REAR_HAND, -1)):
        moves[foot] = 0.0, 0.3 * max(0.0, way * lift), 0.5 * way * swing
        moves[hand] = 0.0, 0.16 - 0.1 * way * swing, 0.14 - 0.34 * way * swing
    return pose + pace * moves

"""The areíto's bonfire, and the ring that dances round it in silhouette."""

import math
from functools import cache

import numpy as np

from game.content.body import MeshName
from game.content.people import stances, wardrobe
from game.render.colour import BLACK, linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, placement, rotation
from game.views.person import SCALE
from game.views.scenery.diorama import draw_flame
from game.views.skeleton import BONE_ROWS, solve

FIRE_X, FIRE_Z = 0.0, -10.0
DANCERS, RING_RADIUS, BEATS_A_TURN = 14, 3.2, 128
SPARKS = 14
SILHOUETTE = Material(BLACK, 0.0, linear("#150a12"), linear("#ff8a30", 0.05)).row()


def draw_fire(scene: Scene, fervour: float, pulse: float) -> None:
    """It grows with `fervour`, 0 to 1, and flares with the `pulse` of the beat."""
    size = 1.9 + 0.9 * fervour + 0.15 * pulse
    for aside, share in ((-0.4, 0.65), (0.0, 1.0), (0.4, 0.72)):
        draw_flame(scene, (FIRE_X + aside, 0.6, FIRE_Z), size * share, "#f0560f")
    for spark in range(SPARKS):
        age = (0.3 * scene.seconds + spark / SPARKS) % 1
        x = FIRE_X + age * (1.6 * math.sin(spark * 12.9) + 0.4 * math.sin(2 * scene.seconds + spark))
        glow = Glow(linear("#ffb050", 3 * (1 - age)), 0.025, 0.1)
        scene.add_orb((x, 1.2 + age * (3 + 2 * fervour), FIRE_Z), glow)


def draw_ring_of_dancers(scene: Scene, pose: Array, beat: float) -> None:
    """They share one pose, so all of them together cost about as much as one person."""
    turned = math.tau * (beat - math.sin(math.tau * beat) / math.tau) / BEATS_A_TURN  # a step on each beat
    places = placement((FIRE_X, 0.0, FIRE_Z), turn=rotation(turned)) @ _places()
    bones = solve(pose, stances().bones)
    for mesh, (bone, local) in _parts().items():
        matrices = (places[:, np.newaxis] @ (bones[bone] @ local)).reshape(-1, 4, 4)
        scene.add_solids(mesh, matrices, np.tile(SILHOUETTE, (len(matrices), 1)))


@cache
def _places() -> Array:
    places = []
    for number in range(DANCERS):
        turn, size = rotation(math.tau * number / DANCERS), SCALE * (1 + 0.08 * math.sin(2.4 * number))
        places.append(placement(turn @ (0.0, 0.0, RING_RADIUS), (size,) * 3, turn))
    return np.array(places)


@cache
def _parts() -> dict[MeshName, tuple[list[int], Array]]:
    """For each mesh, its bones and its place on each."""
    rows: dict[MeshName, list[tuple[int, Array]]] = {}
    for part in wardrobe().kits["areito_silhouette"]:
        local = placement(part.at, part.size, rotation(*np.radians(part.turn)))
        rows.setdefault(part.mesh, []).extend((bone, local) for bone in BONE_ROWS[part.bone])
    return {
        mesh: ([bone for bone, _ in parts], np.array([local for _, local in parts]))
        for mesh, parts in rows.items()
    }

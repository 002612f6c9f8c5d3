"""Gladiators for the coliseum: each class is posed once in a few frames, then drawn many at a time."""

import math
from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.content.body import MeshName, Part, fighter_body
from game.content.class_sheet import Look
from game.content.figures import classic_figures
from game.content.poses import key_poses
from game.render.scene import Scene
from game.render.vectors import Array
from game.roster import roster
from game.views.choreography import Choreography, Swing
from game.views.fighter import PAINTS, assemble, materials_of, parts_of
from game.views.skeleton import solve

# Where each action's frames start, and how many it has.
STAND, WALK, STRIKE, FALL, CHEER = 0, 8, 20, 24, 34
STANDS, STEPS, STRIKES, FALLS, CHEERS = 8, 12, 4, 10, 8
SMALLEST_IN_A_CROWD = 0.019  # of a part's volume


class Figurine:
    def __init__(self, look: Look, *, coarse: bool) -> None:
        body = fighter_body()
        parts = parts_of(body, 0, look)
        pieces = assemble(_coarsened(parts) if coarse else parts)
        self._pieces, self._build = pieces, np.diag([look.build[0], look.build[1], look.build[0], 1.0])
        bones = self._build @ _posed_bones()
        self._frames = {mesh: (bones[:, own.bone] @ own.local, own.paint) for mesh, own in pieces.items()}
        palette = msgspec.structs.replace(body.palettes[0], body=look.body, accent=look.accent)
        self.materials = materials_of(palette, 1.0, 0.0)

    def draw(
        self,
        scene: Scene,
        places: Array,
        frames: NDArray[np.integer],
        light: Array,
        paints: Array | None = None,
    ) -> None:
        """For each copy: its 4 × 4 matrix, its frame, a glow to add, and perhaps a colour for its body."""
        for mesh, (posed, paint) in self._frames.items():
            materials = np.tile(self.materials[paint], (len(places), 1, 1))
            if paints is not None:
                materials[:, paint == PAINTS.index("body"), :3] = paints[:, np.newaxis]
            materials[:, :, 4:7] += light[:, np.newaxis]
            matrices = places[:, np.newaxis] @ posed[frames]
            scene.add_solids(mesh, matrices.reshape(-1, 4, 4), materials.reshape(-1, 12))

    def draw_one(
        self, scene: Scene, place: Array, frame: int, light: tuple[float, float, float] = (0, 0, 0)
    ) -> None:
        self.draw(scene, place[np.newaxis], np.array([frame]), np.array([light]))

    def draw_posed(self, scene: Scene, place: Array, pose: Array, materials: Array | None = None) -> None:
        """In any pose, for one that is seen too close for frames. `materials` replace its own."""
        bones = place @ self._build @ solve(pose, fighter_body().bones)
        materials = self.materials if materials is None else materials
        for mesh, (bone, local, paint) in self._pieces.items():
            scene.add_solids(mesh, bones[bone] @ local, materials[paint])


@cache
def figurine_of(name: str, *, coarse: bool = False) -> Figurine:
    return Figurine(roster()[name].sheet.look, coarse=coarse)


def _coarsened(parts: list[Part]) -> list[Part]:
    """Only the large parts, and boxes for what is round."""
    simpler: dict[MeshName, MeshName] = {"sphere": "box", "cylinder": "box", "cone": "pyramid"}
    large = [part for part in parts if math.prod(part.size) >= SMALLEST_IN_A_CROWD]
    return [msgspec.structs.replace(part, mesh=simpler.get(part.mesh, part.mesh)) for part in large]


@cache
def _posed_bones() -> Array:
    bones = fighter_body().bones
    dance, still, ahead = Choreography(key_poses(), bones), np.zeros(3), np.array([0.0, 0.0, 0.9])
    cross = classic_figures().moves["attack2"]
    poses = [
        *(dance.standing(80 * frame // STANDS, 0.0, still) for frame in range(STANDS)),
        *(dance.standing(0, math.tau * frame / STEPS, ahead) for frame in range(STEPS)),
        *(
            dance.attacking(Swing("attack2", cross, age, 1.5, 0), dance.guard, dance.guard)
            for age in (10, 19, 21, 24)
        ),
        *(dance.falling(8 * frame) for frame in range(FALLS)),
        *(dance.cheering(91 * frame // CHEERS) for frame in range(CHEERS)),
    ]
    return np.array([solve(pose, bones) for pose in poses])

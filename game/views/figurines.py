"""Gladiators for the coliseum: each class is posed once in a few frames, then drawn many at a time."""

import itertools
import math
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, cached_property

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.content.body import MeshName, Part, fighter_body
from game.content.class_sheet import Look
from game.content.figures import classic_figures, ticks
from game.content.poses import key_poses
from game.render.scene import Scene
from game.render.vectors import Array
from game.roster import roster
from game.views.choreography import Choreography, Swing
from game.views.fighter import PAINTS, Pieces, assemble, materials_of, parts_of
from game.views.flipbooks import Flipbook, Flipbooks
from game.views.pose import mix
from game.views.skeleton import BONE_ROWS, solve

SWINGS = ("attack2", "attack1", "attack3")
# How many frames each action has, and where they start. There are `STRIKES` for each of `SWINGS`.
STANDS, STEPS, STRIKES, FALLS, CHEERS, REELS = 8, 12, 6, 10, 8, 4
STAND, WALK, STRIKE, FALL, CHEER, REEL, _FRAMES = itertools.accumulate(
    (0, STANDS, STEPS, STRIKES * len(SWINGS), FALLS, CHEERS, REELS)
)
LANDS = 2  # the frame of a swing on which it hits
_NEXT = np.minimum(np.arange(_FRAMES) + 1, _FRAMES - 1)
_NEXT[[STAND + STANDS - 1, WALK + STEPS - 1, CHEER + CHEERS - 1]] = STAND, WALK, CHEER  # these loop
SLENDER = 5  # a part that is this many times longer than it is wide, such as a lance, takes up no room
SMALLEST_IN_A_CROWD = 0.019  # of a part's volume
SMALLEST_AFAR, MOST_AFAR = 0.2, 2  # of the area of a part's broadest face; the parts that a class keeps
# From afar, this stands for everything from the shoulders to the knees.
TRUNK = Part("chest", "wedge", "body", (0.8, 1.12, 0.46), (0.0, 0.06, 0.01))


class Detail(IntEnum):
    """How much of a figure is drawn."""

    FINE = 0
    COARSE = 1
    """Only its large parts, and boxes for what is round."""
    FAR = 2
    """A trunk, a head, and its class's large parts."""
    DISTANT = 3
    """A trunk, a head, and the broadest of its class's parts."""


class Figurine:
    """`detail` overrides `coarse`."""

    def __init__(self, look: Look, *, coarse: bool = False, detail: Detail | None = None) -> None:
        body = fighter_body()
        self._parts = _parts_of(look, Detail(coarse) if detail is None else detail)
        self._pieces = assemble(self._parts)
        self._build = np.diag([look.build[0], look.build[1], look.build[0], 1.0])
        bones = self._build @ _posed_bones()
        self._frames = {mesh: bones[:, own.bone] @ own.local for mesh, own in self._pieces.items()}
        palette = msgspec.structs.replace(body.palettes[0], body=look.body, accent=look.accent)
        self.materials = materials_of(palette, 1.0, 0.0)
        self._alone: dict[bool, Flipbooks] = {}

    @cached_property
    def in_uniform(self) -> Flipbook:
        """In a team, its boots and belt have the team's colour too."""
        return self._flipbook(assemble(map(_in_uniform, self._parts)))

    def _flipbook(self, worn: dict[MeshName, Pieces]) -> Flipbook:
        paints = np.concatenate([own.paint for own in worn.values()])
        return Flipbook(
            [mesh for mesh, own in worn.items() for _ in own.paint],
            np.concatenate([*self._frames.values()], axis=1).swapaxes(0, 1),
            self.materials[paints],
            paints == PAINTS.index("body"),
        )

    @cached_property
    def extent(self) -> tuple[float, float]:
        """Its radius and its height as it stands, without its weapons."""
        radius = height = 0.0
        for mesh, posed in self._frames.items():
            centres, axes = posed[STAND, :, :3, 3:], posed[STAND, :, :3, :3]
            is_held = np.isin(self._pieces[mesh].bone, BONE_ROWS["hand"] + BONE_ROWS["forearm"])
            _, width, length = np.sort(np.linalg.norm(axes, axis=1), axis=1).T
            is_bulky = length < SLENDER * width
            faces = (centres + np.concatenate([axes, -axes], axis=2) / 2)[is_bulky & ~is_held]
            radius = np.hypot(faces[:, 0], faces[:, 2]).max(initial=radius)
            height = faces[:, 1].max(initial=height)
        return radius, height

    def draw(
        self,
        scene: Scene,
        places: Array,
        frames: NDArray[np.integer] | Array,
        light: Array,
        paints: Array | None = None,
    ) -> None:
        """For each copy: its 4 × 4 matrix, its frame, a glow to add, and perhaps its team's colour."""
        if (in_a_team := paints is not None) not in self._alone:
            flipbook = self.in_uniform if in_a_team else self._flipbook(self._pieces)
            self._alone[in_a_team] = Flipbooks([flipbook], _NEXT)
        self._alone[in_a_team].draw(scene, np.zeros(len(places), int), places, frames, light, paints)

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
def figurine_of(name: str, *, coarse: bool = False, detail: Detail | None = None) -> Figurine:
    return Figurine(roster()[name].sheet.look, coarse=coarse, detail=detail)


def troop_of(names: Iterable[str], detail: Detail) -> Flipbooks:
    """These classes' figurines, in their teams' colours."""
    figurines = (figurine_of(name, detail=detail) if detail else figurine_of(name) for name in names)
    return Flipbooks([figurine.in_uniform for figurine in figurines], _NEXT)


def upright(places: Array, headings: Array, sizes: Array | float) -> Array:
    """The matrices of many things that stand at these places."""
    sin, cos = np.sin(headings) * sizes, np.cos(headings) * sizes
    matrices = np.zeros((len(places), 4, 4))
    matrices[:, 0, 0], matrices[:, 0, 2], matrices[:, 2, 0], matrices[:, 2, 2] = cos, sin, -sin, cos
    matrices[:, 1, 1], matrices[:, :3, 3], matrices[:, 3, 3] = sizes, places, 1.0
    return matrices


def broadest(parts: Iterable[Part]) -> list[Part]:
    """The few of these that show most from afar, as boxes and pyramids."""
    return [_squared_off(part) for part in sorted(parts, key=_breadth, reverse=True)[:MOST_AFAR]]


def _parts_of(look: Look, detail: Detail) -> list[Part]:
    parts = parts_of(fighter_body(), 0, look)
    if detail == Detail.FINE:
        return parts
    if detail == Detail.COARSE:
        return _large_parts(parts)
    head = next(part for part in parts if part.paint == "head")
    if detail == Detail.FAR:
        return [TRUNK, _squared_off(head), *_large_parts(look.parts)]
    return [TRUNK, _squared_off(head), *broadest(p for p in look.parts if _breadth(p) >= SMALLEST_AFAR)]


def _large_parts(parts: Iterable[Part]) -> list[Part]:
    return [_squared_off(part) for part in parts if math.prod(part.size) >= SMALLEST_IN_A_CROWD]


def _breadth(part: Part) -> float:
    return math.prod(part.size) / min(part.size)


def _squared_off(part: Part) -> Part:
    simpler: dict[MeshName, MeshName] = {"sphere": "box", "cylinder": "box", "cone": "pyramid"}
    return msgspec.structs.replace(part, mesh=simpler.get(part.mesh, part.mesh))


def _in_uniform(part: Part) -> Part:
    is_trim = part.paint == "accent" and part.bone in ("hips", "shin", "foot")
    return msgspec.structs.replace(part, paint="body") if is_trim else part


@cache
def _posed_bones() -> Array:
    bones = fighter_body().bones
    dance, still, ahead = Choreography(key_poses(), bones), np.zeros(3), np.array([0.0, 0.0, 0.9])
    poses = [
        *(dance.standing(80 * frame // STANDS, 0.0, still) for frame in range(STANDS)),
        *(dance.standing(0, math.tau * frame / STEPS, ahead) for frame in range(STEPS)),
        *(pose for name in SWINGS for pose in _swing(dance, name)),
        *(dance.falling(8 * frame) for frame in range(FALLS)),
        *(dance.cheering(91 * frame // CHEERS) for frame in range(CHEERS)),
        *(mix(dance.guard, dance.reeling(0.7, folded=False), share) for share in (0.6, 1.0, 0.6, 0.0)),
    ]
    return np.array([solve(pose, bones) for pose in poses])


def _swing(dance: Choreography, name: str) -> list[Array]:
    """The guard, the wind-up, the hit, the follow-through, and the way back to the guard."""
    move = classic_figures().moves[name]
    opens, closes, ends = ticks(move.active_from), ticks(move.active_until), ticks(move.lasts)
    ages = (-1, opens // 2, opens, closes - 1, (closes + ends) // 2, ends)
    return [dance.attacking(Swing(name, move, age, 1.5, 0), dance.guard, dance.guard) for age in ages]

"""What only a duel shows of minions: a fighter's double, an owner's ring, and the shards of a broken one."""

import itertools
import math
from functools import cache

import numpy as np

from game.content.body import fighter_body
from game.content.figures import TICK_RATE
from game.content.poses import key_poses
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Vector, placement, rotation
from game.roster import roster
from game.views.animator import Look
from game.views.appearance import Appearance
from game.views.choreography import Choreography
from game.views.fighter import FighterModel
from game.views.pose import mirrored

SHARDS = 16
COLLAR = 0.62  # the radius of its owner's ring, under a minion that can be struck


def draw_double(
    scene: Scene,
    kind: str,
    side: int,
    at: Vector,
    heading: float,
    seconds: float,
    appearance: Appearance,
    shimmer: float,
) -> None:
    """A glowing copy of a duel's fighter."""
    look = roster()[kind].sheet.look
    pose = _choreography().standing(round(seconds * TICK_RATE), 0.0, np.zeros(3))
    standing = Look(np.array(at), heading, mirrored(pose) if heading < 0 else pose, 0.0, 0.0)
    tint = np.array(linear(look.body, shimmer * 0.35))
    _model(kind, side).draw(scene, standing, appearance, seconds, tint)


def draw_claim(scene: Scene, at: Vector, radius: float, side: int, colour: str) -> None:
    """A ring in its owner's colour, set with Player 1's squares or Player 2's triangles."""
    glow, centre, corners = Glow(linear(colour, 1.3), 0.02, 0.14), np.add(at, (0.0, 0.05, 0.0)), (4, 3)[side]
    scene.add_ring(centre, radius, glow, flat=True)
    for turn in (0.0, math.pi) if radius > COLLAR else (0.0,):
        mark = centre + rotation(turn) @ (0.0, 0.0, radius + 0.24)
        points = [
            mark + rotation(math.tau * (n + 0.5) / corners) @ (0.0, 0.0, 0.2) for n in range(corners + 1)
        ]
        for start, end in itertools.pairwise(points):
            scene.add_beam(start, end, glow._replace(halo=0.06), nearer=0.1)


def draw_shards(scene: Scene, kind: str, centre: Vector, life: float) -> None:
    colour, size = roster()[kind].sheet.look.body, max(0.01, 0.34 * (1 - life**3))
    material = Material(linear(colour), 0.8, linear(colour, 0.8))
    for n in range(SHARDS):
        start = 0.4 + 1.3 * (n * 7 % SHARDS) / SHARDS
        height = max(0.08, start + 3.2 * life - 5.5 * life * life)
        away = 0.25 + math.sqrt(max(0.0, life)) * (0.8 + n % 3 * 0.5)
        at = centre + rotation(n * 2.4) @ (away, height, 0.0)
        turn = rotation(n + 7 * life, 2 * n + 9 * life)
        scene.add_solid("pyramid", placement(at, (size * 0.6, size, size * 0.25), turn), material)


@cache
def _model(kind: str, side: int) -> FighterModel:
    return FighterModel(fighter_body(), side, roster()[kind].sheet.look)


@cache
def _choreography() -> Choreography:
    return Choreography(key_poses(), fighter_body().bones)

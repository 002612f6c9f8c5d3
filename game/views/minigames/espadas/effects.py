"""The signs of a coming blow, and the wake of the blade."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.content.minigames.espadas import Height
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, Vector

FACING_CAMERA = (0.0, 0.0, 1.0)
THREAT_COLOURS: dict[Height, str] = {"high": "#ff9d1c", "low": "#38d5ff"}
BLOW_HEIGHTS: dict[Height, float] = {"high": 1.38, "low": 0.42}


class Burst(NamedTuple):
    tick: int
    at: Vector
    colour: str
    size: float


def draw_threat(scene: Scene, height: Height, x: float, blade: tuple[Array, Array], share: float) -> None:
    """The blade lights up, and a ring closes on the place where it will land, meeting it as it does."""
    colour, at = THREAT_COLOURS[height], (x, BLOW_HEIGHTS[height], 0.45)
    scene.add_beam(*blade, Glow(linear(colour, 0.8 + 1.6 * share), 0.018, 0.13), nearer=0.1)
    scene.add_ring(at, 0.13, Glow(linear(colour, 1.6), 0.012, 0.04), axis=FACING_CAMERA)
    closing = Glow(linear(colour, 0.8 + 1.6 * share), 0.014, 0.05)
    scene.add_ring(at, 0.13 + 0.36 * (1 - share), closing, axis=FACING_CAMERA)


def draw_slash(scene: Scene, height: Height, x: float, age: float) -> None:
    """The wake of Diego's blade, whose point is at `x`. `age` runs from 0 to 1."""
    glow, y = Glow(linear(THREAT_COLOURS[height], 2.2 * (1 - age)), 0.025, 0.1), BLOW_HEIGHTS[height]
    arc = [(x + 1.3 * (1 - math.cos(turn)), math.sin(turn)) for turn in (0, 0.25, 0.5, 0.75, 1.0, 1.25)]
    points = [
        (along, y + 1.2 * out, 0.0) if height == "high" else (along, y + 0.15 * out, -out)
        for along, out in arc
    ]
    for number, (head, tail) in enumerate(pairwise(points)):
        scene.add_beam(
            tail, head, glow._replace(core=glow.core / (1 + number), halo=glow.halo / (1 + 0.4 * number))
        )

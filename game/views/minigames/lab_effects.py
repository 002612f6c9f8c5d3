"""Glowing lines and sparks for the lab's apparatus."""

from itertools import pairwise

import numpy as np

from game.content.icons import SIDE, icons
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Vector, unit
from game.views.easing import ease_out

BURST_LASTS = 0.6  # seconds
_SPRAY = np.random.default_rng(0).normal(size=(18, 3))
_SPRAY = unit(_SPRAY) * np.linspace(0.5, 1, len(_SPRAY))[:, np.newaxis]


def draw_neon(scene: Scene, icon: str, at: Vector, size: float, glow: Glow) -> None:
    """An icon's lines, upright and facing +Z."""
    (x, y, z), scale = at, size / SIDE
    for stroke in icons()[icon]:
        points = [
            (x + (across - SIDE / 2) * scale, y - (down - SIDE / 2) * scale, z)
            for across, down in stroke.line
        ]
        for tail, head in pairwise(points):
            scene.add_beam(tail, head, glow)


def draw_burst(scene: Scene, at: Vector, age: float, colour: str, reach: float, flashing: float) -> None:
    """Sparks, `age` seconds after they flew."""
    if age >= BURST_LASTS:
        return
    share = age / BURST_LASTS
    heads = _SPRAY * reach * ease_out(share) + at - (0.0, 0.4 * reach * share**2, 0.0)
    tails = heads - _SPRAY * reach * 0.3 * (1 - share)
    glow = Glow(linear(colour, 2.5 * (1 - share)), 0.007, 0.03)
    for tail, head in zip(tails.tolist(), heads.tolist(), strict=True):
        scene.add_beam(tail, head, glow, taper=0.9, nearer=reach)
    scene.add_orb(at, Glow(linear(colour, 3 * flashing * (1 - share) ** 3), 0.0, reach), nearer=reach)

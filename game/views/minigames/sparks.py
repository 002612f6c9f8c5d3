"""The burst of sparks that answers a blow, a stroke or a short circuit."""

import numpy as np

from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Vector, unit
from game.views.easing import ease_out

_SPRAY = unit(np.random.default_rng(0).normal(size=(18, 3))) * np.linspace(0.5, 1, 18)[:, np.newaxis]


def draw_burst(scene: Scene, at: Vector, age: float, colour: str, reach: float, flashing: float) -> None:
    """It lasts while `age` runs from 0 to 1. With no `flashing` there are sparks but no flare."""
    if age >= 1:
        return
    heads = _SPRAY * reach * (0.2 + 0.8 * ease_out(age)) + at - (0.0, 0.4 * reach * age**2, 0.0)
    tails = heads - _SPRAY * reach * 0.3 * (1 - age)
    glow = Glow(linear(colour, 2.5 * (1 - age)), 0.004 + 0.012 * reach, 0.02 + 0.03 * reach)
    for tail, head in zip(tails.tolist(), heads.tolist(), strict=True):
        scene.add_beam(tail, head, glow, taper=0.9, nearer=reach)
    scene.add_orb(at, Glow(linear(colour, 3 * flashing * (1 - age) ** 3), 0.0, 0.7 * reach), nearer=reach)

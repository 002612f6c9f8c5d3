"""The main menu's backdrop: the neon ring's grid and ropes, and nothing that competes with its pictures."""

import numpy as np

from game.content.arena import arena
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.views.air import environment_of


def neon_horizon(aspect: float, seconds: float) -> Scene:
    look, eye = arena(), np.array([0.0, 3.0, 12.0])
    scene = Scene(Camera(eye, np.array([0.0, 0.0, 2.0]), 40.0, aspect), environment_of(look.air, 1.0))
    scene.set_grid(linear(look.grid.colour, 0.14), height=-1.2, cell=look.grid.cell, line=0.018, haze=0.2)
    for number, rope in enumerate(look.ropes):
        glow, spin = Glow(linear(rope.colour, 0.45), 0.02, 0.25), 0.25 * seconds + 2.1 * number
        scene.add_ring((0.0, -1.15, 0.0), 6.0 + 1.2 * number, glow, flat=True, spin=spin, tail=0.9)
    return scene

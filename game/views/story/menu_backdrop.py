"""The backdrop of the story's menus: the spiral, setting over the island's hills. It loads no set."""

import math
from functools import cache

import numpy as np

from game.render.camera import Camera
from game.render.colour import BLACK, displayed, linear
from game.render.scene import Environment, Glow, Material, Scene
from game.render.vectors import placement, rotation

DUSK = Environment(
    displayed("#f08a62"),
    fog_from=14,
    fog_until=105,
    key_direction=(0.75, 0.4, -0.2),
    key_colour=linear("#ffb070", 1.5),
    sky_colour=linear("#8f80e0", 0.5),
    shadow_reach=1.0,
    zenith=displayed("#231a52"),
)
EYE, TARGET, FOV = np.array([0.0, 3.0, 14.0]), np.array([0.0, 5.0, -10.0]), 36.0
RANGES = (
    (-50, 9.0, 11, "#5a3f86"),
    (-30, 5.5, 8, "#2f4a66"),
    (-14, 3.4, 6, "#1f5a4c"),
    (-2, 2.0, 4, "#143f33"),
)
"""Each range of hills has its z, its height, the step between its peaks, and its colour."""
PEAKS, FOOT = 8, -2.5  # on each side of the middle; their feet's height
SPIRAL_AT, SPIRAL_RADIUS, HALF_TURNS = (0.0, 11.5, -36.0), 6.2, 7
FACING_US, FIREFLIES = (0.0, 0.0, 1.0), 14


def menu_backdrop(aspect: float, seconds: float, pan: float = 0.0) -> Scene:
    scene = Scene(Camera(EYE, TARGET, FOV, aspect, pan=pan), DUSK, seconds=seconds)
    scene.add_scenery(_hills())
    _draw_spiral(scene)
    for number in range(FIREFLIES):
        x = 1.3 * number - 10 + math.sin(0.3 * seconds + 2.4 * number)
        y = 1.6 + 1.1 * math.sin(0.4 * seconds + 1.7 * number)
        glow = Glow(linear("#e6ff8a", 1.6 * max(0.0, math.sin(1.1 * seconds + 2.9 * number))), 0.02, 0.14)
        scene.add_orb((x, y, 2.0), glow)
    return scene


@cache
def _hills() -> Scene:
    hills = Scene(Camera(EYE, TARGET, FOV, 1.0), DUSK)
    ground = placement((0.0, FOOT - 4.7, -12.0), (90.0, 10.0, 30.0))
    hills.add_solid("box", ground, Material(linear(RANGES[-1][-1]), 0.0, BLACK))
    for z, height, step, colour in RANGES:
        for number in range(-PEAKS, PEAKS + 1):
            uneven = math.sin(2.3 * number + z)
            tall, wide = height * (1 + 0.3 * uneven), 1.9 * step
            at = (step * (number + 0.25 * uneven), FOOT + tall / 2, z + uneven)
            matrix = placement(at, (wide, tall, wide), rotation(0.8 + 0.4 * uneven))
            hills.add_solid("pyramid", matrix, Material(linear(colour), 0.0, BLACK))
    return hills


def _draw_spiral(scene: Scene) -> None:
    """It is made of half circles, about two centres in turn."""
    (x, y, z), step = SPIRAL_AT, SPIRAL_RADIUS / HALF_TURNS
    glow = Glow(linear("#ffd27a", 1.5 + 0.25 * math.sin(0.9 * scene.seconds)), 0.2, 0.9)
    for half in range(HALF_TURNS):
        centre = (x + step * (half % 2), y, z)
        scene.add_ring(
            centre, step * (half + 0.6), glow, axis=FACING_US, flat=True, spin=math.pi * half, sweep=math.pi
        )

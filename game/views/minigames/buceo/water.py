"""What moves in the water: light, silt, currents, fish, bubbles and grit."""

import math
from typing import NamedTuple

import numpy as np

from game.content.minigames.buceo import cenote
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, placement, rotation
from game.views.minigames.buceo.rock import PX, point_at
from game.views.scenery.puppet import puppet_of

AIR, GOLD, GRIT = "#c8f6ff", "#ffd36b", "#e0b98a"
IN_VIEW = 12.0  # units from what the camera looks at
SPECK_LASTS = 90  # ticks
FACING = (0.0, 0.0, 1.0)
SHOALS = ((1500, 300), (700, 255), (2320, 270), (2780, 735), (1250, 845), (290, 1090), (270, 335))
_SILT = np.random.default_rng(1).uniform(0, 1, (26, 3))


class Speck(NamedTuple):
    """A bubble, which rises, or a spark, which does not. It is thrown as far as `flung`."""

    born: int
    at: Array
    flung: Array
    colour: str


def is_in_view(scene: Scene, at: Array) -> bool:
    return math.dist(at, scene.camera.target) < IN_VIEW


def draw_speck(scene: Scene, speck: Speck, ticks: float) -> None:
    share = min(1.0, ticks / SPECK_LASTS)
    at = speck.at + speck.flung * (1 - (1 - share) ** 4)
    if speck.colour == AIR:
        at += (0.06 * math.sin(0.2 * ticks + speck.born), 1.3 * share, 0)
        radius = 0.035 + 0.05 * share + 0.012 * (speck.born % 3)
        scene.add_ring(at, radius, Glow(linear(AIR, 0.7 * (1 - share)), 0.008, 0.04), axis=FACING)
    else:
        scene.add_orb(at, Glow(linear(speck.colour, 2 * (1 - share) ** 2), 0.04, 0.16), nearer=1.0)


def draw_daylight(scene: Scene) -> None:
    """Rays from the spring's eye, far above."""
    if is_in_view(scene, top := point_at(cenote().basket[0], 0, -1.0)):
        scene.add_orb(top, Glow(linear("#e8fff0", 2.5), 0.0, 2.2), nearer=3.0)
        for ray in range(-2, 3):
            strength = 0.22 + 0.08 * math.sin(0.8 * scene.seconds + 2 * ray)
            foot = top + np.array([1.1 * ray + 0.2 * math.sin(0.4 * scene.seconds + ray), -7.5, 0])
            scene.add_beam(
                foot,
                top + np.array([0.25 * ray, 0, 0]),
                Glow(linear("#d8fff0", strength), 0.0, 0.5),
                taper=1.0,
            )


def draw_silt(scene: Scene) -> None:
    box, target = np.array([20.0, 12.0, 2.0]), scene.camera.target
    drift = _SILT * box + np.array([0.05, -0.08, 0]) * scene.seconds
    glow = Glow(linear(AIR, 0.12), 0.018, 0.06)
    for at in ((drift - target) % box - box / 2 + target).tolist():
        scene.add_orb(at, glow)


def draw_currents(scene: Scene) -> None:
    """Streaks, and chevrons that point downstream."""
    for current in cenote().currents:
        length, way = current.right - current.left, math.copysign(1, current.push)
        for number in range(44):
            x = (
                current.left
                + (number * 0.618 * length + current.push * (2 + number % 3) * scene.seconds) % length
            )
            at = point_at(x, current.depth + (number * 0.43 % 1 - 0.5) * 1.5 * current.half_height, -0.5)
            if is_in_view(scene, at):
                strength = 0.3 * min(1.0, (x - current.left) / 120, (current.right - x) / 120)
                glow = Glow(linear(AIR, strength), 0.014, 0.07)
                if number % 4:
                    scene.add_beam(at - (1.5 * way, 0, 0), at, glow, taper=1.0)
                else:
                    for side in (-0.22, 0.22):
                        scene.add_beam(at - (0.28 * way, side, 0), at, glow._replace(core=0.028))


def draw_fish(scene: Scene) -> None:
    for number, home in enumerate(SHOALS):
        if is_in_view(scene, centre := point_at(*home, -1.0)):
            turn = 0.45 * scene.seconds + number
            at = centre + np.array(
                [60 / PX * math.sin(turn), 0.15 * math.sin(2.3 * turn), 0.35 * math.cos(turn)]
            )
            heading = math.atan2(math.cos(turn), -0.3 * math.sin(turn))
            puppet_of("buceo_shoal").draw(scene, placement(at, turn=rotation(heading)))


def draw_pocket(scene: Scene, at: Array) -> None:
    radius = 0.68 + 0.04 * math.sin(3 * scene.seconds)
    scene.add_orb(at, Glow(linear("#7fe4ff", 0.9), 0.0, 1.5))
    scene.add_ring(at, radius, Glow(linear(AIR, 1.6), 0.022, 0.16), axis=FACING)
    scene.add_ring(at, 0.74 * radius, Glow(linear(AIR, 2), 0.035, 0.08), axis=FACING, spin=1.8, sweep=0.9)
    for number in range(5):
        rise = (0.4 * scene.seconds + number / 5) % 1
        bubble = at + np.array([0.4 * math.sin(2.4 * number + 2 * rise), 1.5 * rise - 1.1, 0.1])
        scene.add_ring(
            bubble, 0.05 + 0.08 * rise, Glow(linear(AIR, math.sin(math.pi * rise)), 0.01, 0.05), axis=FACING
        )
    scene.add_light(at, linear("#9fe8ff", 2), 4)

"""The two cinematics, with their camera and light. Times are seconds from the outcome."""

import math
import random
from typing import NamedTuple

import numpy as np

from game.render.camera import Camera
from game.render.colour import Rgb, displayed, linear
from game.render.scene import Environment, Glow, Scene
from game.render.vectors import Vector
from game.views.easing import ramp, smooth

LENGTH = 5.6
BOLTS = ((1.0, -4.5), (1.6, 4.8), (2.1, -2.6), (2.7, 0.0))  # when, and how far to the spirit's side
TURNS_GOLD, BLESSES, WAKES = BOLTS[-1][0], 3.5, 2.4
BOLT_LASTS = 0.4
FOV, PITCH = 30.0, math.radians(43)
GOLD = "#ffc94a"


class Sky(NamedTuple):
    horizon: str
    zenith: str
    key: Rgb
    fill: Rgb


GOLDEN = Sky("#f7c270", "#4b6fb0", linear("#ffd894", 2.3), linear("#ffe2c4", 0.9))
MORNING = Sky("#e6eef2", "#6db1ea", linear("#fff3dc", 2.9), linear("#c4dcff", 1.4))


class Ending(NamedTuple):
    """Both are 0 while the fight goes on."""

    won: float = 0.0
    lost: float = 0.0

    @property
    def gold(self) -> float:
        return smooth(ramp(self.won, TURNS_GOLD, TURNS_GOLD + 1.2))

    @property
    def veil(self) -> float:
        """How far the dream's mist hides everything."""
        return smooth(ramp(self.lost, 1.0, WAKES - 0.1) - ramp(self.lost, WAKES + 0.2, WAKES + 1.4))

    @property
    def awake(self) -> bool:
        return self.lost >= WAKES

    @property
    def flash(self) -> float:
        return sum(1 - ramp(self.won, at, at + BOLT_LASTS) for at, _ in BOLTS if self.won >= at)


def camera_for(ending: Ending, aspect: float, hero: Vector, jolt: float) -> Camera:
    """High over the whole field; low behind the hero for the blessing; close by for the waking."""
    target, pitch, distance = np.array([0.0, 1.25, 0.1]), PITCH, max(26.0, 33 / aspect)
    if ending.awake:
        target, pitch = np.array([hero[0], 0.5, hero[2]]), math.radians(11)
        distance = max(13, 10 / aspect) - 2 * smooth(ramp(ending.lost, WAKES, LENGTH + 2))
    elif share := smooth(ramp(ending.won, 0.1, 1.9)):
        target += (np.array([0.0, 1.9, -2.8]) - target) * share
        pitch += (math.radians(8) - pitch) * share
        distance += (max(21, 20 / aspect) - distance) * share
    target[0] += jolt
    return Camera(target + distance * np.array([0, math.sin(pitch), math.cos(pitch)]), target, FOV, aspect)


def _between(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue


def relit(night: Environment, ending: Ending, flashing: float) -> Environment:
    sky, share = (MORNING, 1.0) if ending.awake else (GOLDEN, ending.gold)
    fill = _between(night.sky_colour, sky.fill, share)
    return night._replace(
        background=_between(night.background, displayed(sky.horizon), share),
        zenith=_between(night.zenith or night.background, displayed(sky.zenith), share),
        key_colour=_between(night.key_colour, sky.key, share),
        sky_colour=_between(fill, (2.0, 2.0, 2.4), 0.6 * ending.flash * flashing),
    )


def draw_lightning(scene: Scene, ending: Ending, crown: Vector) -> None:
    for number, (at, aside) in enumerate(BOLTS):
        if at <= ending.won < at + BOLT_LASTS:
            chance, strength = random.Random(number), 1 - ramp(ending.won, at, at + BOLT_LASTS)
            glow = Glow(linear("#ffe9b0", 5 * strength), 0.06, 0.7)
            point = np.array([crown[0] + aside, 0.0 if aside else crown[1], crown[2]])
            for joint in range(11):
                above = point + np.array([chance.uniform(-0.8, 0.8), chance.uniform(0.7, 1.3), 0])
                scene.add_beam(point, above, glow)
                if joint % 3 == 2:
                    fork = np.array([chance.choice((-1.4, 1.4)), -1.2, 0])
                    scene.add_beam(above + fork, above, glow._replace(core=0.025, halo=0.3), taper=0.8)
                point = above


def draw_blessing(scene: Scene, ending: Ending, hero: Vector) -> None:
    """Rings of gold, and motes, that rise round the hero."""
    share, (x, _, z) = ramp(ending.won, BLESSES, BLESSES + 0.6), hero
    if not share:
        return
    scene.add_light((x, 2.5, z + 1), linear(GOLD, 3 * share), 6)
    scene.add_beam((x, 8, z), (x, 0.6, z), Glow(linear(GOLD, 0.6 * share), 0.0, 1.3), taper=1.0)
    for number in range(3):
        rise = (0.35 * ending.won + number / 3) % 1
        glow = Glow(linear(GOLD, 2.5 * share * math.sin(math.pi * rise)), 0.015, 0.14)
        scene.add_ring((x, 3 * rise, z), 1.1 - 0.4 * rise, glow)
    for number in range(18):
        rise, turn = (0.22 * ending.won + number * 0.618) % 1, 2.4 * number + ending.won
        at = (x + 1.5 * math.sin(turn), 4.5 * rise, z + 1.5 * math.cos(turn))
        scene.add_orb(at, Glow(linear(GOLD, 3 * share * (1 - rise)), 0.035, 0.18))

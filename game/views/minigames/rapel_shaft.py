"""What changes down the shaft: its light, and what flies in it."""

import math

import numpy as np

from game.content.minigames.rapel import shaft
from game.render.colour import Rgb, displayed, linear
from game.render.scene import Environment, Glow, Scene
from game.render.vectors import Vector, placement, rotation
from game.views.scenery.puppet import puppet_of

TOP = 27.0  # where the climber starts; the water is at 0
BATS = (17.5, 13.0, 11.5)  # their heights
SUNBEAMS = (2.4, 3.9, 5.8)  # across the shaft
MOTES, MOTES_SPAN, SPECKS = 16, 9.0, 9


def lit_for(environment: Environment, depth: float) -> Environment:
    """`depth` is 0 at the mouth and 1 at the water."""
    zones = shaft().zones

    def blended(colours: list[Rgb]) -> Rgb:
        stops = np.linspace(0, 1, len(zones))
        red, green, blue = (float(np.interp(depth, stops, channel)) for channel in zip(*colours, strict=True))
        return red, green, blue

    return environment._replace(
        background=blended([displayed(zone.background) for zone in zones]),
        key_colour=blended([linear(zone.key.colour, zone.key.strength) for zone in zones]),
        sky_colour=blended([linear(zone.sky.colour, zone.sky.strength) for zone in zones]),
    )


def draw_life(scene: Scene, height: float) -> None:
    """The bats and the drifting dust near that height, and the sunbeams in the mouth."""
    if height > TOP - 12:
        for x in SUNBEAMS:
            glow = Glow(linear("#ffeeb0", 0.16 + 0.04 * math.sin(0.7 * scene.seconds + x)), 0.0, 0.7)
            scene.add_beam((x - 3.5, TOP - 7, -1.6), (x + 1.5, TOP + 6, -1.6), glow, taper=0.6)
    for number, roost in enumerate(BATS):
        if abs(roost - height) < 7:
            turn = 1.1 * scene.seconds + 2.1 * number
            at = (2.2 + 2.2 * math.sin(turn), roost + 0.5 * math.sin(2 * turn), -1.6 + math.cos(turn))
            puppet_of("rapel_bat").draw(scene, placement(at, turn=rotation(turn + math.pi / 2, -0.4)))
    for mote in range(MOTES):
        above = (mote * 0.618 * MOTES_SPAN - 0.2 * scene.seconds - height) % MOTES_SPAN
        y = height + above - MOTES_SPAN / 2
        x = 2 + 3.5 * math.sin(mote * 7.3) + 0.3 * math.sin(0.6 * scene.seconds + mote)
        colour = linear("#ffe9b0" if y > TOP / 3 else "#8ff0ff", math.sin(math.pi * above / MOTES_SPAN))
        scene.add_orb((x, y, 1.8 * math.cos(mote * 3.1)), Glow(colour, 0.012, 0.06))


def draw_spray(scene: Scene, at: Vector, age: float, colour: str, size: float) -> None:
    """Grit or spray, thrown up and falling as `age` goes from 0 to 1."""
    if 0 <= age < 1:
        glow = Glow(linear(colour, 1.8 * (1 - age)), 0.022 * size, 0.07 * size)
        for speck in range(SPECKS):
            rise = (1.2 + 0.7 * math.sin(5 * speck)) * age - 1.7 * age * age
            flight = (0.6 * math.sin(2.4 * speck) * age, rise, 0.6 * math.cos(2.4 * speck) * age)
            scene.add_orb(np.add(at, np.multiply(flight, size)), glow, nearer=0.5)

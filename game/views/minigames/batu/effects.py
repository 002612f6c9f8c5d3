"""The marks that help the player to aim, and the dust of a bounce."""

import math
from collections.abc import Sequence

from game.components.minigames.batu import PLAYER, RIVAL, Ball
from game.content.minigames.batu import batu_figures
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, placement, rotation
from game.systems.minigames.batu.flight import ahead, is_in_half, landing, place_for, time_to_fall
from game.views.easing import ease_out
from game.views.minigames.batu.figure import METRE
from game.views.scenery.puppet import puppet_of

TO_CAMERA = (0.0, 0.0, 1.0)
CHALK, GOLD, FIRE, ALARM = "#fffbe8", "#ffd23c", "#ff7a1f", "#e0142f"
TURQUOISE, INDIGO = "#00a6a0", "#2743c9"
BEAD = Material(linear("#ffb300"), 0.0, linear("#ffb300", 0.8))
DUST = Material(linear("#f3e2bd"), 0.0, linear("#f3e2bd", 0.3))
DOTS = 20


def draw_ball(scene: Scene, at: Array, trail: Sequence[Array], is_smash: bool, size: float) -> None:
    radius = size * batu_figures().ball.radius / METRE
    spun = placement(at, (2 * radius,) * 3, rotation(0.4, 0.0, -2.0 * at[0]))
    puppet_of("batu_ball").draw(scene, spun)
    # Rubber is the colour of the crowd and the huts, and would be lost against them.
    scene.add_ring(at, 1.1 * radius, Glow(linear(CHALK, 2.0), 0.02, 0.07), axis=TO_CAMERA)
    scene.add_blot((at[0], 0.03, at[2]), radius * (1.8 + 0.25 * at[1]), 0.6 / (1 + 0.2 * at[1]))
    for number, place in enumerate(trail, 1):
        share = number / len(trail)
        colour = linear(FIRE, 2.0 * share) if is_smash else linear(CHALK, 0.35 * share)
        scene.add_orb(place, Glow(colour, 0.5 * radius * share, (2.2 if is_smash else 1.1) * radius))


def draw_mark(scene: Scene, x: float, radius: float, colour: str) -> None:
    """A ring of pebbles on the floor: a glow would be lost on the sunlit sand."""
    pebbles, material = round(36 * radius), Material(linear(colour), 0.0, linear(colour, 0.5))
    for pebble in range(pebbles):
        angle = math.tau * pebble / pebbles + scene.seconds
        at = (x / METRE + radius * math.cos(angle), 0.04, 1.5 * radius * math.sin(angle))
        scene.add_solid("box", placement(at, (0.17, 0.07, 0.24)), material)


def draw_place(scene: Scene, ball: Ball) -> None:
    """Where the player would meet the ball with the shoulder."""
    draw_mark(scene, place_for(ball, PLAYER, "shoulder"), 0.46, TURQUOISE)


def is_good(reply: Ball) -> bool:
    return is_in_half(landing(reply), RIVAL)


def draw_aim(scene: Scene, reply: Ball) -> None:
    """The arc of the stroke that the player would play from here."""
    seconds, colour = time_to_fall(reply, 0.0), INDIGO if is_good(reply) else ALARM
    material = Material(linear(colour), 0.0, linear(colour, 0.5))
    for dot in range(DOTS):
        x, y, _ = ahead(reply, seconds * (dot + 1.5 * scene.seconds % 1) / DOTS)
        scene.add_solid("box", placement((x / METRE, y / METRE, 0.0), (0.09, 0.09, 0.09)), material)
    draw_mark(scene, landing(reply), 0.22, colour)


def draw_timing(scene: Scene, at: Array, windows_left: float) -> None:
    """A ring that closes on the ball, and turns gold when a press would smash it."""
    radius = 0.22 + 0.16 * windows_left
    scene.add_ring(at, radius, Glow(linear(CHALK, 0.7), 0.012, 0.04), axis=TO_CAMERA)
    if windows_left <= 1:
        for bead in range(12):
            turn = rotation(0.0, 0.0, math.tau * bead / 12)
            scene.add_solid("box", placement(at + radius * turn[:, 0], (0.08, 0.17, 0.08), turn), BEAD)


def draw_dust(scene: Scene, x: float, age: float) -> None:
    """`age` runs from 0 to 1."""
    reach, size = 0.15 + 0.5 * ease_out(age), 0.22 * (1 - age) + 0.001
    for puff in range(7):
        at = (x + reach * math.cos(puff), 0.06 + 0.12 * age * (1 + puff % 3), reach * math.sin(puff))
        scene.add_solid("sphere", placement(at, (size,) * 3), DUST)

"""What flies: shots, embers, green hearts and sparks."""

import math
from typing import NamedTuple

import numpy as np

from game.components.minigames.cemi import Ember, Flight, GreenHeart, Happened, Happening, Shot, Spirit
from game.content.minigames.cemi import Pattern, cemi_figures
from game.engine.world import World
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import placement, rotation
from game.views.easing import ease_out
from game.views.scenery.puppet import puppet_of

HEIGHT = 0.9  # at which everything flies: level with the spark at the hero's waist
COLOURS: dict[Pattern, str] = {"spiral": "#ff1a40", "ring": "#ff7410", "wave": "#a03cff", "aimed": "#ffe14a"}
TRAILS: dict[Pattern, float] = {"spiral": 13, "ring": 10, "wave": 10, "aimed": 18}  # ticks of flight
GREEN = "#4ade80"
SPARKS_LAST = 30  # ticks


class Sparks(NamedTuple):
    colour: str
    many: int
    reach: float
    has_ring: bool = True


SPARKS: dict[Happening, Sparks] = {
    "roar": Sparks("#ff3d3d", 0, 8.0),
    "burst": Sparks(COLOURS["ring"], 0, 1.6),
    "graze": Sparks("#bff4ff", 3, 0.6, has_ring=False),
    "hurt": Sparks("#ff5d6e", 10, 2.6),
    "heal": Sparks(GREEN, 10, 1.4),
    "stun": Sparks("#9fdcff", 0, 6.0),
    "blow": Sparks("#ffe9a8", 14, 2.8),
    "seal": Sparks("#ffc94a", 20, 6.0),
    "fizzle": Sparks("#ffd9a0", 1, 0.3, has_ring=False),
}


def draw_shots(scene: Scene, world: World, blend: float) -> None:
    radius = cemi_figures().shots.radius
    heads = {pattern: Glow(linear(colour, 1.15), radius, 2.3 * radius) for pattern, colour in COLOURS.items()}
    tails = {pattern: Glow(linear(colour, 0.6), 0.55 * radius, radius) for pattern, colour in COLOURS.items()}
    for _, flight, shot in world.query(Flight, Shot):
        x, z = flight.x + flight.step_x * (blend - 1), flight.z + flight.step_z * (blend - 1)
        at, trail = (x, HEIGHT, z), TRAILS[shot.pattern]
        tail = (x - flight.step_x * trail, HEIGHT, z - flight.step_z * trail)
        scene.add_beam(tail, at, tails[shot.pattern], taper=1.0, nearer=1.0)
        scene.add_orb(at, heads[shot.pattern], nearer=1.0)


def draw_embers(scene: Scene, world: World, blend: float) -> None:
    """Each arcs toward a mark on the ground, which closes as its fuse burns."""
    spirit, colour = world.single(Spirit), COLOURS["ring"]
    for _, ember in world.query(Ember):
        share, mark = (ember.age + blend) / ember.fuse, (ember.x, HEIGHT, ember.z)
        x, z = spirit.x + (ember.x - spirit.x) * share, spirit.z + (ember.z - spirit.z) * share
        scene.add_orb(
            (x, HEIGHT + 10 * share * (1 - share), z), Glow(linear(colour, 3), 0.3, 0.9), nearer=1.0
        )
        scene.add_ring(
            mark, 1.3 - 0.9 * share, Glow(linear(colour, 1.6), 0.04, 0.16), dashes=8, spin=3 * share
        )


def draw_green_hearts(scene: Scene, world: World, blend: float) -> None:
    for _, _, flight in world.query(GreenHeart, Flight):
        x, z = flight.x + flight.step_x * (blend - 1), flight.z + flight.step_z * (blend - 1)
        size, turn = 1 + 0.1 * math.sin(7 * scene.seconds), rotation(0.4 * math.sin(3 * scene.seconds), -0.7)
        puppet_of("cemi_green_heart").draw(scene, placement((x, HEIGHT, z), (size, size, size), turn))
        scene.add_orb((x, HEIGHT, z), Glow(linear(GREEN, 0.9), 0.0, 1.1))
        scene.add_blot((x, 0.0, z), 0.5)


def draw_sparks(scene: Scene, event: Happened, ticks: float, flashing: float) -> None:
    sparks, share = SPARKS[event.what], min(1.0, ticks / SPARKS_LAST)
    colour = linear(sparks.colour, (1 + 2 * flashing) * (1 - share) ** 2)
    centre, reach = np.array([event.x, HEIGHT, event.z]), sparks.reach * ease_out(share)
    if sparks.has_ring:
        scene.add_ring((event.x, 0.15, event.z), 0.1 + reach, Glow(colour, 0.04, 0.25))
    for number in range(sparks.many):
        turn = 2.4 * number + 7 * event.x
        way = reach * np.array([math.sin(turn), 0.2 + number % 3 * 0.35, math.cos(turn)])
        scene.add_beam(centre + 0.65 * way, centre + way, Glow(colour, 0.04, 0.16), taper=0.9, nearer=1.5)

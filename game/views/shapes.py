"""Draws the shapes that mods describe."""

import math
from collections.abc import Callable

import msgspec
import numpy as np

from game.content.body import BoneName
from game.content.shapes import Beam, Halo, Light, Ring, Shape, Solid
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, placement, rotation, unit

ON_THE_FLOOR = 0.1  # a ring lower than this is a flat band
# For a body with no skeleton, such as a gladiator of the Coliseum.
BONE_HEIGHTS = {"head": 1.75, "chest": 1.25, "upper_arm": 1.55, "shin": 0.5, "foot": 0.1}

Skeleton = Callable[[BoneName], Array]


def draw_shape(scene: Scene, shape: Shape, origin: Array, skeleton: Skeleton | None = None) -> None:
    """`skeleton` gives a bone's matrix in the scene. What changes a body is drawn with it, not here."""
    if getattr(shape, "glow", 0) < 0:  # an animation may overshoot, and negative light is a black hole
        shape = msgspec.structs.replace(shape, glow=0.0)
    match shape:
        case Solid(mesh, colour, size, at, turn, glow, bone):
            sides = (size, size, size) if isinstance(size, int | float) else size
            if min(sides) <= 0:  # a flat matrix has no normals
                return
            matrix = _anchor(origin, bone, skeleton) @ placement(
                at, sides, rotation(*map(math.radians, turn))
            )
            scene.add_solid(
                mesh, matrix, Material(linear(colour), 0.6, linear(colour, glow), linear(colour, 0.2))
            )
        case Ring(radius, colour, at, glow, width, dashes, spin, sweep, axis, taper) if sweep > 0:
            light, centre = Glow(linear(colour, glow), width, 0.15 + 2 * width), origin + at
            arc = math.radians(min(sweep, 360))
            flat = bool(centre[1] < ON_THE_FLOOR)
            scene.add_ring(
                centre,
                radius,
                light,
                axis=unit(np.array(axis, float)).tolist(),
                flat=flat,
                spin=math.radians(spin),
                sweep=arc,
                dashes=dashes,
                tail=taper,
            )
        case Beam(start, end, colour, glow, width, taper):
            light = Glow(linear(colour, glow), width, 0.15 + 3 * width)
            scene.add_beam(origin + start, origin + end, light, taper=taper, nearer=0.15)
        case Halo(radius, colour, at, glow, bone):
            centre = (_anchor(origin, bone, skeleton) @ np.array((*at, 1.0)))[:3]
            scene.add_orb(centre, Glow(linear(colour, 1.5 * glow), 0.0, radius), nearer=0.3)
        case Light(colour, at, glow, reach) if reach > 0:
            scene.add_light(origin + at, linear(colour, glow), reach)


def _anchor(origin: Array, bone: BoneName | None, skeleton: Skeleton | None) -> Array:
    if bone and skeleton:
        return skeleton(bone)
    return placement(origin + (0.0, BONE_HEIGHTS.get(bone, 1.0) if bone else 0.0, 0.0))

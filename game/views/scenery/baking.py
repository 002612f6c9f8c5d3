"""Works out, once, the shadows and the lamplight that never move."""

from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.content.scenery import Gloom
from game.render import model
from game.render.colour import linear
from game.render.scene import Light
from game.render.vectors import Array, Vector

PIXELS_A_UNIT, LARGEST_MAP = 6, 1024
BLUR = 0.22  # units
SHADE = 0.9


def cast_shadows(casters: Array, ground: Array, toward_light: Vector) -> None:
    """Darkens the ground where the casters hide the key light from it."""
    slant = np.array(toward_light)[::2] / toward_light[1]

    def seen_from_the_light(rows: Array) -> Array:
        return np.asarray(rows[..., 0:3:2] - rows[..., 1:2] * slant)

    spots = seen_from_the_light(ground)
    corner, side = spots.min(axis=(0, 1)), np.ptp(spots, axis=(0, 1)).max()
    scale = min(PIXELS_A_UNIT, LARGEST_MAP / float(side))
    picture = Image.new("L", (int(side * scale) + 1,) * 2)
    pen, outlines = ImageDraw.Draw(picture), (seen_from_the_light(casters) - corner) * scale
    (across, down), (other_across, other_down) = (outlines[:, 1:] - outlines[:, :1]).transpose(1, 2, 0)
    faces_the_light = across * other_down - down * other_across < -0.3  # and is large enough to show
    for outline in outlines[faces_the_light].reshape(-1, 6).tolist():
        pen.polygon(outline, 255)
    shadows = np.asarray(picture.filter(ImageFilter.GaussianBlur(BLUR * scale)))
    pixels = ((spots - corner) * scale).astype(int)
    ground[..., model.SUNLIT] = 1 - SHADE * shadows[pixels[..., 1], pixels[..., 0]] / 255


def light_by_lamps(triangles: Array, lamps: Iterable[Light]) -> None:
    corners, normals = triangles[..., model.POSITION], model.normals_of(triangles)
    low, high = corners.min(axis=1), corners.max(axis=1)
    for lamp in lamps:
        at = np.array(lamp.at)
        near = np.flatnonzero(((low < at + lamp.reach) & (high > at - lamp.reach)).all(axis=1))
        to_lamp = at - corners[near]
        distance = np.linalg.norm(to_lamp, axis=2) + 1e-6
        facing = (0.25 + 0.75 * (to_lamp * normals[near, np.newaxis]).sum(axis=2) / distance).clip(0, 1)
        share = facing * (1 - distance / lamp.reach).clip(0, 1) ** 2 / (1 + 0.08 * distance * distance)
        triangles[near, :, model.OWN_LIGHT] += share[..., np.newaxis] * lamp.colour


def darken(triangles: Array, gloom: Gloom) -> None:
    """Their own light is raised by as much as their paint is dimmed, so only daylight is lost."""
    away = np.hypot(triangles[..., 0], triangles[..., 2])
    share = np.interp(away, (gloom.start, gloom.until), (0, 1))[..., np.newaxis]
    tint = 1 + (np.maximum(linear(gloom.colour), 1e-3) - 1) * share
    triangles[..., model.COLOUR] *= tint
    triangles[..., model.OWN_LIGHT] /= tint

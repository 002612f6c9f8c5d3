"""The island as a flat chart, traced from its terrain."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.content.story.book import MAP, book
from game.content.story.course import course_of

STEP, SEA_ROUND_IT = 0.3, 3.0  # units
CONTOURS = (-0.9, 0.0, 0.3, 1.3, 2.6)  # above the water: shallows, beach, lowland, hills and peaks


class Strip(NamedTuple):
    """A stretch of ground, one `STEP` deep, that lies above a contour."""

    west: float
    east: float
    z: float


class Relief(NamedTuple):
    """`bounds` are the least x and z, then the greatest. There is a layer for each contour."""

    bounds: tuple[float, float, float, float]
    layers: list[list[Strip]]


@cache
def island_relief() -> Relief:
    course = course_of(MAP)
    west, north, east, south = course.bounds
    xs, zs = np.arange(west, east, STEP), np.arange(north, south, STEP)
    terrain = course.terrain
    lines_of_the_grid = np.array([np.interp(zs, terrain.z[0], column) for column in terrain.heights]).T
    heights = np.array([np.interp(xs, terrain.x[:, 0], line) for line in lines_of_the_grid])
    layers = []
    for contour in CONTOURS:
        above = np.pad(heights > course.water_level + contour, ((0, 0), (1, 1)))
        lines, edges = np.nonzero(above[:, 1:] != above[:, :-1])
        ends = (west + edges * STEP).tolist()
        layers.append(list(map(Strip, ends[::2], ends[1::2], zs[lines[::2]].tolist())))
    spots = np.array(
        [(x, strip.z) for strip in layers[1] for x in strip[:2]] + [site.at for site in book().atlas.values()]
    )
    west, north, east, south = np.concatenate(
        [spots.min(axis=0) - SEA_ROUND_IT, spots.max(axis=0) + SEA_ROUND_IT]
    ).tolist()
    return Relief((west, north, east, south), layers)

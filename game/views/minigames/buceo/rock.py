"""The cave in cross-section, carved from the same passages that the rules use."""

import random
from collections.abc import Iterator
from functools import cache

import numpy as np

from game.content.layout import Copy
from game.content.minigames.buceo import cenote, stretches
from game.content.scenery import Piece
from game.render import model
from game.render.colour import linear
from game.render.vectors import Array
from game.views.scenery.building import build, models_of

PX = 50.0  # to a unit
CELL, MARGIN = 32.0, 560.0  # px
# By how far inside the wall a point is, in px: how near it is to the eye, its colour and its own light.
ROOMS = (-150, -45, -14, 0, 14, 55, 150)
RELIEF = (0.7, 0.55, 0.4, 0.0, -1.5, -2.3, -3.4)
COLOURS = ("#222b3a", "#30353e", "#45443e", "#5d8478", "#1c7c92", "#2390ac", "#2aa8bc")
OWN_LIGHT = (0.0, 0.0, 0.0, 0.25, 0.45, 0.55, 0.7)
ON_FLOORS = ("buceo_weed", "buceo_weed", "buceo_spires", "buceo_sherds", "buceo_crystals", "buceo_weed")
ON_CEILINGS = ("buceo_drapery", "buceo_drapery", "buceo_roots")
ROOTS_REACH, DRESSED_EVERY = 450, 46  # px


def point_at(x: float, depth: float, z: float = 0.0) -> Array:
    return np.array([x / PX, -depth / PX, z])


def _room(points: Array) -> Array:
    """`Stretch.room_at` for many points, in whichever stretch has the most."""
    room = np.full(points.shape[:-1], -np.inf)
    for start, end, radius in stretches():
        span, offsets = np.subtract(end, start), points - start
        along = (offsets @ span / (span @ span)).clip(0, 1)
        room = np.maximum(room, radius - np.linalg.norm(offsets - along[..., np.newaxis] * span, axis=-1))
    return room


def _triangles(grid: Array) -> Array:
    corners = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    return corners[:, :, [[0, 1, 2], [0, 2, 3]]].reshape(-1, 3, grid.shape[-1])


def _walls() -> Array:
    chance, bends = np.random.default_rng(0), np.array([each.end for each in stretches()])
    axes = (
        np.arange(low - MARGIN, high + MARGIN, CELL)
        for low, high in zip(bends.min(0), bends.max(0), strict=True)
    )
    points = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
    points += chance.uniform(-0.22, 0.22, points.shape) * CELL
    room = _room(points)

    # Points beside a wall move onto it, so that the rock ends just where the diver is stopped.
    inward = np.stack([_room(points + step) - room for step in np.eye(2)], axis=-1)
    beside = np.abs(room) < 0.45 * CELL
    points[beside] -= (inward * room[..., np.newaxis])[beside]
    room[beside] = 0

    relief = np.interp(room, ROOMS, RELIEF) + chance.uniform(-0.22, 0.22, room.shape) * ~beside
    colours = np.stack(
        [np.interp(room, ROOMS, channel) for channel in np.transpose([*map(linear, COLOURS)])], -1
    )
    strata = 1 + 0.25 * np.sin(points[..., 1] / 21 + 1.5 * np.sin(points[..., 0] / 170))
    colours *= strata[..., np.newaxis]
    deep = (points[..., 1] / bends[:, 1].max()).clip(0, 1)[..., np.newaxis]
    colours *= 1 + deep * np.array([-0.1, -0.55, -0.05])  # water takes the green out of the light
    corners = np.stack([points[..., 0] / PX, -points[..., 1] / PX, relief], axis=-1)
    painted = _triangles(colours)
    rows = model.facets(_triangles(corners), 0.35 * painted + 0.65 * painted.mean(axis=1, keepdims=True))
    rows[..., model.OWN_LIGHT] = _triangles(np.interp(room, ROOMS, OWN_LIGHT)[..., np.newaxis])
    return rows


def _dressing() -> Iterator[Copy]:
    """Weeds and sherds on the floors, and stone and roots from the ceilings, all behind the diver."""
    chance = random.Random(0)
    keep_clear = np.array(
        [cenote().basket, *(each.at for each in cenote().artefacts), *cenote().stalactites.tips]
    )
    for start, end, radius in stretches():
        span = np.subtract(end, start)
        length = float(np.hypot(*span))
        downward = np.array([-span[1], span[0]]) / length * np.sign(span[0])
        for side in (1, -1) * round(length / DRESSED_EVERY * abs(downward[1]) ** 2):
            place = start + span * chance.random() + side * downward * (radius - 2)
            if _room(place) < 6 and np.linalg.norm(keep_clear - place, axis=1).min() > 70:
                names = ON_FLOORS if side > 0 else ON_CEILINGS[: None if place[1] < ROOTS_REACH else -1]
                x, y, z = point_at(place[0], place[1], chance.uniform(-1.1, -0.5)).tolist()
                yield Copy(
                    Piece(prop=chance.choice(names)),
                    (x, y, z),
                    chance.uniform(-40, 40),
                    chance.uniform(0.7, 1.25),
                )


@cache
def cave_models() -> list[model.Model]:
    return models_of(np.concatenate([_walls(), build(_dressing()).triangles]))

"""The triangles of a set's ground and water."""

import numpy as np

from game.content.scenery import Water
from game.content.terrain import Terrain
from game.render import model
from game.render.colour import linear
from game.render.vectors import Array
from game.views.scenery.paving import paving_of

DEEP, FOAM_DEPTH, RIPPLE = 2.2, 0.14, 0.035  # units
STEEP = (0.55, 1.1)  # slopes at which bare rock starts to show, and is all there is
FACET_VARIETY, FLATNESS = 0.06, 0.6


def ground_of(terrain: Terrain) -> Array:
    ground = terrain.ground
    mottle = (0.5 + 0.5 * terrain.noise(4.5, seed=3) + 0.2 * terrain.noise(1.3, seed=4)).clip(0, 1)
    colours = _mixed(np.array(linear(ground.colours[0])), ground.colours[1], mottle)
    for mark, share in zip(ground.marks, terrain.shares, strict=True):
        if mark.colour:
            colours = _mixed(colours, mark.colour, share * (0.86 + 0.14 * mottle))
    slope = np.hypot(*np.gradient(terrain.heights, ground.cell))
    colours = _mixed(colours, ground.cliff, np.asarray(np.interp(slope, STEEP, (0, 1))))
    rows = _surface(terrain, terrain.heights, colours)
    rows[..., model.COLOUR] *= 1 + FACET_VARIETY * np.random.default_rng(0).uniform(-1, 1, (len(rows), 1, 1))
    _facet(rows[..., model.COLOUR])
    if ground.water:  # what lies under opaque water is never seen
        rows = rows[(rows[..., 1] > ground.water.level - DEEP).any(axis=1)]
    if ground.paving:
        is_bare = (np.hypot(rows[..., 0], rows[..., 2]) > ground.paving[-1].until).any(axis=1)
        rows = np.concatenate([paving_of(ground.paving), rows[is_bare]])
    return rows


def water_of(terrain: Terrain, water: Water) -> Array:
    depth = water.level - terrain.heights
    colours = _mixed(np.array(linear(water.shallow)), water.deep, (depth / DEEP).clip(0, 1))
    colours = _mixed(colours, "#ffffff", np.interp(depth, (0, FOAM_DEPTH), (0.55, 0)))
    rows = _surface(terrain, np.full_like(depth, water.level), colours)
    depths = _triangles(depth[..., np.newaxis])[..., 0]
    rows[..., model.OPACITY], rows[..., model.RIPPLE] = np.interp(depths, (0, 0.7 * DEEP), (0.55, 1)), RIPPLE
    return np.asarray(rows[(depths > -0.1).any(axis=1)])


def _facet(colours: Array) -> None:
    """Evens each triangle out, so that the ground looks cut rather than smeared."""
    colours += FLATNESS * (colours.mean(axis=1, keepdims=True) - colours)


def _mixed(colours: Array, toward: str, share: Array) -> Array:
    return np.asarray(colours + (np.array(linear(toward)) - colours) * share[..., np.newaxis])


def _surface(terrain: Terrain, heights: Array, colours: Array) -> Array:
    return model.facets(_triangles(np.stack([terrain.x, heights, terrain.z], axis=-1)), _triangles(colours))


def _triangles(grid: Array) -> Array:
    """A grid's values at the corners of its triangles, whose diagonals alternate."""
    corners = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    odd = np.indices(corners.shape[:2]).sum(axis=0) % 2 == 1
    corners[odd] = np.roll(corners[odd], 1, axis=1)
    return corners[:, :, [[0, 1, 2], [0, 2, 3]]].reshape(-1, 3, grid.shape[-1])

"""Where shadows fall."""

import math
from functools import lru_cache

import numpy as np

from game.render.scene import Environment
from game.render.solids import centres_and_halves
from game.render.vectors import Array, plane_of, unit

CELLS = 48  # a side
SOFT_EDGE, SOFTER_A_UNIT = 0.17, 0.04  # as far as a shadow's blur can be seen, by its caster's height
LOWEST_CASTER = 0.01  # a solid whose top is no higher lies in the floor, or under it
LOWEST_LIGHT = 1e-3  # the least upward part of the key light's direction; a level one's shadows have no end
# From a rectangle's left, near, right and far to the numbers of the cells at its corners, by diagonals.
_CORNERS = np.array([(1, 0, 0, 1), (CELLS + 1, 0, CELLS + 1, 0), (0, 1, 1, 0), (0, CELLS + 1, 0, CELLS + 1)])


def casters(solids: Array, air: Environment) -> Array:
    """Those of these solids that stand above the floor, near enough for their shadows to reach the map."""
    centres, halves = centres_and_halves(solids)
    tops, (x, y, z) = centres[:, 1] + halves[:, 1], air.key_direction
    nearest = np.abs(centres) - halves
    beyond = np.maximum(nearest[:, 0], nearest[:, 2]) - air.shadow_reach
    slant = math.hypot(x, z) / max(y, LOWEST_LIGHT)
    return solids.compress((tops > LOWEST_CASTER) & (beyond < tops * slant), axis=0)


def shaded_patches(solids: Array, air: Environment) -> Array:
    """Rectangles (x, z, far x, far z) that cover every shadow on the floor, and do not overlap."""
    cell, side = 2 * air.shadow_reach / CELLS, CELLS + 1
    slopes, offsets = _shadow_bounds(*air.key_direction, cell)
    edges = np.concatenate(centres_and_halves(solids), axis=1) @ slopes + offsets
    corners = np.minimum(np.maximum(edges, 0), CELLS).astype(np.intp) @ _CORNERS
    # Marks at each rectangle's corners add up, along both sides, to how many cover each cell.
    marks = np.bincount(corners[:, :2].ravel(), minlength=side * side)
    marks -= np.bincount(corners[:, 2:].ravel(), minlength=side * side)
    shaded = marks.reshape(side, side).cumsum(axis=0).cumsum() > 0
    shaded[1:] ^= shaded[:-1]  # now true where a run of shaded cells starts or ends
    lines, columns = np.divmod(shaded.nonzero()[0].reshape(-1, 2).T, side)
    runs = np.array([columns[0], lines[0], columns[1], lines[0] + 1]).T
    return np.asarray((runs - CELLS / 2) * cell)


@lru_cache(maxsize=8)
def _shadow_bounds(x: float, y: float, z: float, cell: float) -> tuple[Array, Array]:
    """The linear map from a box's centre and halves to its shadow's bounds, in cells, under this light."""
    slant = np.array([x, z]) / max(y, LOWEST_LIGHT)
    # The rows are the centre's x, y and z, then the halves'. The columns are x and z on the floor.
    middle = np.array([(1, 0), -slant, (0, 1), (0, 0), (0, 0), (0, 0)])
    spread = np.array([(0, 0), (0, 0), (0, 0), (1, 0), abs(slant), (0, 1)])
    spread += SOFTER_A_UNIT * np.array([[0], [1], [0], [1], [2], [1]])  # a high or large box blurs more
    offsets = np.repeat([-SOFT_EDGE, SOFT_EDGE + cell], 2)  # a whole cell, to round the far edges up
    return np.hstack([middle - spread, middle + spread]) / cell, offsets / cell + CELLS / 2


def key_light_view(air: Environment) -> Array:
    """The matrix, for row vectors, that looks along the key light at all that casts a shadow."""
    toward = unit(np.array(air.key_direction, dtype=float))
    matrix = np.eye(4)
    matrix[:3, :3] = np.column_stack([*plane_of(toward.tolist()), -toward / 3]) / air.shadow_reach
    return matrix

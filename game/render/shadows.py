"""Where shadows fall."""

from functools import lru_cache

import numpy as np

from game.render.scene import Environment
from game.render.solids import MATRIX
from game.render.vectors import Array, plane_of, unit

CELLS = 48  # a side
SOFT_EDGE, SOFTER_A_UNIT = 0.17, 0.04  # as far as a shadow's blur can be seen, by its caster's height
LOWEST_CASTER = 0.01  # a solid whose top is no higher lies in the floor, or under it
LOWEST_LIGHT = 1e-3  # the least upward part of the key light's direction; a level one's shadows have no end

# A shadow's bounds are its left, near, right and far, in cells, and then the height of its caster's top.
_SIGNS, _LEAST = np.array([(-1, -1, 1, 1, 1), (-CELLS, -CELLS, 1, 1, LOWEST_CASTER)], np.float32)
# From the bounds to the numbers of the cells at their corners, by diagonals.
_CORNERS = np.array(
    [(1, 0, 0, 1), (CELLS + 1, 0, CELLS + 1, 0), (0, 1, 1, 0), (0, CELLS + 1, 0, CELLS + 1), (0, 0, 0, 0)]
)
_CELL_CORNERS = np.column_stack(np.divmod(np.arange((CELLS + 1) ** 2), CELLS + 1)[::-1]) - CELLS / 2
_ONE_LINE_DEEP = np.array([0.0, 0.0, 0.0, 1.0])
# From a solid's matrix and its absolute values to its centre, and how far it reaches along the world's axes.
_TO_BOX = np.zeros((24, 6))
_TO_BOX[:12, :3] = np.kron(np.eye(3), [[0], [0], [0], [1]])
_TO_BOX[12:, 3:] = np.kron(np.eye(3), [[0.5], [0.5], [0.5], [0]])


def floor_shadows(solids: Array, air: Environment) -> tuple[Array, Array]:
    """Those of these solids whose shadows reach the map of the floor, and their `shaded_patches`."""
    cell, matrices = 2 * air.shadow_reach / CELLS, solids[:, MATRIX]
    slopes, offsets = _shadow_bounds(*air.key_direction, cell)
    bounds = np.concatenate([matrices, np.abs(matrices)], axis=1) @ slopes + offsets
    (casting,) = (bounds * _SIGNS > _LEAST).all(axis=1).nonzero()
    return solids.take(casting, axis=0), _cover(bounds.take(casting, axis=0)) * cell


def shaded_patches(solids: Array, air: Environment) -> Array:
    """Rectangles (x, z, far x, far z) that cover every shadow on the floor, and do not overlap."""
    return floor_shadows(solids, air)[1]


def _cover(bounds: Array) -> Array:
    """One rectangle for each run of shaded cells, measured in cells from the middle of the map."""
    side = CELLS + 1
    corners = np.minimum(np.maximum(bounds, 0), CELLS).astype(np.intp) @ _CORNERS
    # Marks at each rectangle's corners add up, along both sides, to how many cover each cell.
    marks = np.bincount(corners[:, :2].ravel(), minlength=side * side)
    marks -= np.bincount(corners[:, 2:].ravel(), minlength=side * side)
    shaded = marks.reshape(side, side).cumsum(axis=0).cumsum() > 0
    shaded[1:] ^= shaded[:-1]  # now true where a run of shaded cells starts or ends
    ends = _CELL_CORNERS.take(shaded.nonzero()[0], axis=0)
    return np.asarray(ends.reshape(-1, 4) + _ONE_LINE_DEEP)


@lru_cache(maxsize=8)
def _shadow_bounds(x: float, y: float, z: float, cell: float) -> tuple[Array, Array]:
    """The linear map from a solid's matrix, and its absolute values, to the bounds of its shadow."""
    slant = np.array([x, z]) / max(y, LOWEST_LIGHT)
    # The rows are the centre's x, y and z, then the halves'. The columns are x and z on the floor.
    middle = np.array([(1, 0), -slant, (0, 1), (0, 0), (0, 0), (0, 0)])
    spread = np.array([(0, 0), (0, 0), (0, 0), (1, 0), abs(slant), (0, 1)])
    spread += SOFTER_A_UNIT * np.array([[0], [1], [0], [1], [2], [1]])  # a high or large box blurs more
    slopes = np.column_stack([(middle - spread) / cell, (middle + spread) / cell, (0, 1, 0, 0, 1, 0)])
    offsets = np.repeat([-SOFT_EDGE, SOFT_EDGE + cell], 2)  # a whole cell, to round the far edges up
    return (_TO_BOX @ slopes).astype(np.float32), np.append(offsets / cell + CELLS / 2, 0).astype(np.float32)


def key_light_view(air: Environment) -> Array:
    """The matrix, for row vectors, that looks along the key light at all that casts a shadow."""
    toward = unit(np.array(air.key_direction, dtype=float))
    matrix = np.eye(4)
    matrix[:3, :3] = np.column_stack([*plane_of(toward.tolist()), -toward / 3]) / air.shadow_reach
    return matrix

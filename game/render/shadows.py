"""Where shadows fall."""

import math

import numpy as np

from game.render.scene import Environment
from game.render.solids import centres_and_halves
from game.render.vectors import Array, plane_of, unit

CELLS = 48  # a side
SOFT_EDGE, SOFTER_A_UNIT = 0.17, 0.04  # as far as a shadow's blur can be seen, by its caster's height
LOWEST_CASTER = 0.01  # a solid whose top is no higher lies in the floor, or under it


def casters(solids: Array, air: Environment) -> Array:
    """Those of these solids that stand above the floor, near enough for their shadows to reach the map."""
    centres, halves = centres_and_halves(solids)
    tops, (x, y, z) = centres[:, 1] + halves[:, 1], air.key_direction
    nearest = np.abs(centres) - halves
    beyond = np.maximum(nearest[:, 0], nearest[:, 2]) - air.shadow_reach
    return solids.compress((tops > LOWEST_CASTER) & (beyond < tops * (math.hypot(x, z) / y)), axis=0)


def shaded_patches(solids: Array, air: Environment) -> Array:
    """Rectangles (x, z, far x, far z) that cover every shadow on the floor, and do not overlap."""
    centres, halves = centres_and_halves(solids)
    x, y, z = air.key_direction
    slant_x, slant_z, blur = x / y, z / y, SOFTER_A_UNIT
    # Both maps are linear: one slides a centre down the light, and the other widens a box to its shadow.
    spots = centres @ np.array([(1, 0), (-slant_x, -slant_z), (0, 1)], np.float32)
    spread = [(1 + blur, blur), (abs(slant_x) + 2 * blur, abs(slant_z) + 2 * blur), (blur, 1 + blur)]
    reach = halves @ np.array(spread, np.float32) + (SOFT_EDGE + blur * centres[:, 1:2])

    cell, side = 2 * air.shadow_reach / CELLS, CELLS + 1
    edges = np.concatenate([spots - reach, spots + reach + cell], axis=1) / cell + CELLS / 2
    left, near, right, far = np.minimum(np.maximum(edges, 0), CELLS).astype(np.intp).T
    # Marks at each rectangle's corners add up, along both sides, to how many cover each cell.
    near, far = near * side, far * side
    marks = np.bincount(np.concatenate([near + left, far + right]), minlength=side * side)
    marks -= np.bincount(np.concatenate([near + right, far + left]), minlength=side * side)
    shaded = marks.reshape(side, side).cumsum(axis=0).cumsum() > 0
    (turns,) = np.nonzero(shaded != np.concatenate([[False], shaded[:-1]]))
    lines, columns = np.divmod(turns.reshape(-1, 2).T, side)
    runs = np.array([columns[0], lines[0], columns[1], lines[0] + 1]).T
    return np.asarray((runs - CELLS / 2) * cell)


def key_light_view(air: Environment) -> Array:
    """The matrix, for row vectors, that looks along the key light at all that casts a shadow."""
    toward = unit(np.array(air.key_direction, dtype=float))
    matrix = np.eye(4)
    matrix[:3, :3] = np.column_stack([*plane_of(toward.tolist()), -toward / 3]) / air.shadow_reach
    return matrix

"""Where shadows fall."""

import numpy as np

from game.render.scene import Environment
from game.render.solids import centres_and_lengths
from game.render.vectors import Array, plane_of, unit

CELLS = 64  # a side
SOFT_EDGE, SOFTER_A_UNIT = 0.17, 0.04  # as far as a shadow's blur can be seen, by its caster's height
LOWEST_CASTER = 0.01  # a solid whose top is no higher lies in the floor, or under it


def casters(solids: Array) -> Array:
    """Those of these solids that stand above the floor."""
    tops = solids[:, 7] + np.abs(solids[:, 4:7]).sum(axis=1) / 2
    return np.asarray(solids[tops > LOWEST_CASTER])


def shaded_patches(solids: Array, air: Environment) -> Array:
    """Rectangles (x, z, far x, far z) that cover every shadow on the floor, and do not overlap."""
    centres, lengths = centres_and_lengths(solids)
    slant = np.array(air.key_direction)[::2] / air.key_direction[1]
    axes = np.abs(solids[:, :12].reshape(-1, 3, 4)[:, :, :3]).sum(axis=2) / 2
    spots = centres[:, ::2] - slant * np.maximum(centres[:, 1:2], 0)
    edge = SOFT_EDGE + SOFTER_A_UNIT * (centres[:, 1:2] + lengths.max(axis=1, keepdims=True, initial=0))
    reach = axes[:, ::2] + np.abs(slant) * axes[:, 1:2] + edge

    cell = 2 * air.shadow_reach / CELLS
    low = np.clip(np.floor((spots - reach) / cell + CELLS / 2), 0, CELLS).astype(int)
    high = np.clip(np.ceil((spots + reach) / cell + CELLS / 2), 0, CELLS).astype(int)
    # Marks at each rectangle's corners add up, along both sides, to how many cover each cell.
    side = CELLS + 1
    marks = sum(
        sign * np.bincount(z[:, 1] * side + x[:, 0], minlength=side * side)
        for x, z, sign in ((low, low, 1), (high, low, -1), (low, high, -1), (high, high, 1))
    )
    shaded = np.reshape(marks, (side, side)).cumsum(axis=0).cumsum(axis=1) > 0
    lines, turns = np.nonzero(np.diff(shaded, axis=1, prepend=False))
    runs = np.column_stack([turns[::2], lines[::2], turns[1::2], lines[::2] + 1])
    return np.asarray((runs - CELLS / 2) * cell)


def key_light_view(air: Environment) -> Array:
    """The matrix, for row vectors, that looks along the key light at all that casts a shadow."""
    toward = unit(np.array(air.key_direction, dtype=float))
    matrix = np.eye(4)
    matrix[:3, :3] = np.column_stack([*plane_of(toward.tolist()), -toward / 3]) / air.shadow_reach
    return matrix

"""This module finds each body's nearest enemy in a crowd, without comparing every pair.

The crowd is cut into cells that hold equal numbers, so empty ground between teams costs nothing. Each point
is then compared only with the cells that could hold its answer.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

A_CELL = 16  # points, at least: a large crowd has about as many in each cell as it has cells
BATCH = 256  # points that are searched for at once; the arrays of more would not fit in the cache
NOBODY = -1

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


def nearest_enemies(xs: Sequence[float], zs: Sequence[float], teams: Sequence[int]) -> list[int]:
    """This returns the index of each point's nearest enemy, or NOBODY. The lowest index wins a tie."""
    count = len(xs)
    x, z, team = (np.fromiter(values, float, count) for values in (xs, zs, teams))
    if not count or team.min() == team.max():
        return [NOBODY] * count
    cells = _Cells(x, z, team)
    batches = (slice(start, start + BATCH) for start in range(0, count, BATCH))
    return [index for some in batches for index in cells.nearest(x[some], z[some], team[some]).tolist()]


class _Cells:
    """Each of its arrays has a row for each cell, and a column for each point in it."""

    def __init__(self, x: Floats, z: Floats, team: Floats) -> None:
        self._members = members = _members_of_cells(x, z)
        self._x, self._z, self._team, self._count = x[members], z[members], team[members], len(x)
        self._x_range, self._z_range, (lowest, highest) = (
            (values.min(axis=1), values.max(axis=1)) for values in (self._x, self._z, self._team)
        )
        self._only_team = np.where(lowest == highest, lowest, np.inf)

    def nearest(self, x: Floats, z: Floats, team: Floats) -> Indices:
        """This returns the nearest enemy of each of these points, which must all have one."""
        gaps = _squared(_gaps(x, *self._x_range), _gaps(z, *self._z_range))
        gaps[team[:, None] == self._only_team] = np.inf

        # The closest cell with an enemy gives a first answer, which only a cell that is no farther can beat.
        closest = gaps.argmin(axis=1)
        bound, nearest = self._search(closest, x, z, team)
        gaps[np.arange(len(x)), closest] = np.inf
        points, cells = np.divmod(np.flatnonzero(gaps <= bound[:, None]), len(self._members))
        squared, enemies = self._search(cells, x[points], z[points], team[points])

        least = bound.copy()
        np.minimum.at(least, points, squared)
        nearest[least < bound] = self._count
        np.minimum.at(nearest, points, np.where(squared == least[points], enemies, self._count))
        return nearest

    def _search(self, cells: Indices, x: Floats, z: Floats, team: Floats) -> tuple[Floats, Indices]:
        """This returns each point's squared distance to its nearest enemy in one cell, and that enemy."""
        squared = _squared(self._x.take(cells, 0) - x[:, None], self._z.take(cells, 0) - z[:, None])
        squared[self._team.take(cells, 0) == team[:, None]] = np.inf
        places = squared.argmin(axis=1)
        return squared[np.arange(len(cells)), places], self._members[cells, places]


def _members_of_cells(x: Floats, z: Floats) -> Indices:
    """This returns a row of rising indices for each cell. A few points are repeated, to fill the rows."""
    side = max(1, round(math.sqrt(min(len(x) / A_CELL, math.sqrt(len(x))))))
    size = math.ceil(len(x) / (side * side))
    columns = x.argsort(kind="stable").take(np.arange(side * side * size), mode="clip").reshape(side, -1)
    in_order = columns[np.arange(side)[:, None], z[columns].argsort(kind="stable")]
    return np.sort(in_order.reshape(-1, size))


def _gaps(values: Floats, lowest: Floats, highest: Floats) -> Floats:
    """This returns the gap between each point and each cell, along one axis."""
    gaps: Floats = np.maximum(values[:, None], lowest)
    np.minimum(gaps, highest, out=gaps)
    gaps -= values[:, None]
    return gaps


def _squared(across: Floats, along: Floats) -> Floats:
    """This works in place, because making arrays costs more than filling them."""
    across *= across
    along *= along
    across += along
    return across

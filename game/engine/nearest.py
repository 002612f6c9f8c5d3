"""This module finds each body's nearest enemy in a crowd, without comparing every pair.

The crowd is cut into cells that hold equal numbers, so empty ground between teams costs nothing. Each point
is then compared only with the cells that could hold its answer.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

A_CELL = 16  # points, at least: a large crowd has about as many in each cell as it has cells
NOBODY = -1

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


def nearest_enemies(xs: Sequence[float], zs: Sequence[float], teams: Sequence[int]) -> list[int]:
    """This returns the index of each point's nearest enemy, or NOBODY. The lowest index wins a tie."""
    count = len(xs)
    x, z, team = (np.fromiter(values, float, count) for values in (xs, zs, teams))
    if not count or team.min() == team.max():
        return [NOBODY] * count
    members = _cells(x, z)
    cell_x, cell_z, cell_team = x[members], z[members], team[members]

    def search(points: Indices, cells: Indices) -> tuple[Floats, Indices]:
        """This returns each point's squared distance to the nearest enemy in its cell, and that enemy."""
        squared = _squared(cell_x[cells] - x[points, None], cell_z[cells] - z[points, None])
        squared[cell_team[cells] == team[points, None]] = np.inf
        places = squared.argmin(axis=1)
        return squared[np.arange(len(points)), places], members[cells, places]

    gaps = _squared(_gaps(x, cell_x), _gaps(z, cell_z))
    only_team = np.where(cell_team.min(axis=1) == cell_team.max(axis=1), cell_team[:, 0], np.inf)
    gaps[team[:, None] == only_team] = np.inf

    # The closest cell with an enemy gives a first answer, which only a cell that is no farther can beat.
    everyone, closest = np.arange(count), gaps.argmin(axis=1)
    least, nearest = search(everyone, closest)
    gaps[everyone, closest] = np.inf
    points, cells = np.divmod(np.flatnonzero(gaps <= least[:, None]), len(members))
    squared, enemies = search(points, cells)
    first_least = least.copy()
    np.minimum.at(least, points, squared)
    nearest[least < first_least] = count
    np.minimum.at(nearest, points, np.where(squared == least[points], enemies, count))
    found: list[int] = nearest.tolist()
    return found


def _cells(x: Floats, z: Floats) -> Indices:
    """This returns a row of rising indices for each cell. A few points are repeated, to fill the rows."""
    side = max(1, round(math.sqrt(min(len(x) / A_CELL, math.sqrt(len(x))))))
    size = math.ceil(len(x) / (side * side))
    columns = x.argsort(kind="stable").take(np.arange(side * side * size), mode="clip").reshape(side, -1)
    in_order = columns[np.arange(side)[:, None], z[columns].argsort(kind="stable")]
    return np.sort(in_order.reshape(-1, size))


def _gaps(values: Floats, in_cells: Floats) -> Floats:
    """This returns the gap between each point and each cell, along one axis."""
    gaps: Floats = np.maximum(values[:, None], in_cells.min(axis=1))
    np.minimum(gaps, in_cells.max(axis=1), out=gaps)
    gaps -= values[:, None]
    return gaps


def _squared(across: Floats, along: Floats) -> Floats:
    """This works in place, because making arrays costs more than filling them."""
    across *= across
    along *= along
    across += along
    return across

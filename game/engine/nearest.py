"""This module finds each body's nearest enemy in a crowd, without comparing every pair.

The crowd is cut into a grid whose cells hold equal numbers, so empty ground between teams costs nothing. Each
cell is then compared only with the cells that could hold an answer.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

A_CELL = 36  # points: fewer would spend more on calls to numpy than they save in arithmetic
NOBODY = -1

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


def nearest_enemies(xs: Sequence[float], zs: Sequence[float], teams: Sequence[int]) -> list[int]:
    """This returns the index of each point's nearest enemy, or NOBODY. The lowest index wins a tie."""
    if not xs:
        return []
    x, z, team = np.array(xs, float), np.array(zs, float), np.array(teams)
    nearest = np.full(len(x), NOBODY)

    def distances(own: Indices, others: Indices) -> Floats:
        """This returns squared distances, which are infinite within a team."""
        squared: Floats = x[own, None] - x[others]
        along = z[own, None] - z[others]
        squared *= squared  # in place, because making arrays costs more than filling them
        along *= along
        squared += along
        squared[team[own, None] == team[others]] = np.inf
        return squared

    cells = _cells(x, z)
    gaps = np.square(_gaps(x, cells)) + np.square(_gaps(z, cells))
    lowest, highest = _ranges(team, cells)
    gaps[(lowest[:, None] == highest) & (highest[:, None] == lowest) & (lowest == highest)] = (
        np.inf
    )  # friends
    for cell, gap in zip(cells, gaps, strict=True):
        # The enemies in the closest cell give an upper bound on the distance to search.
        farthest = distances(cell, cells[gap.argmin()]).min(axis=1).max()
        within = np.flatnonzero((gap <= farthest) & (gap < np.inf))
        if len(within):
            others = np.sort(np.concatenate([cells[index] for index in within]))
            nearest[cell] = others[distances(cell, others).argmin(axis=1)]
    found: list[int] = nearest.tolist()
    return found


def _cells(x: Floats, z: Floats) -> list[Indices]:
    side = max(1, round(math.sqrt(len(x) / A_CELL)))
    columns = np.array_split(x.argsort(kind="stable"), side)
    return [
        cell for column in columns for cell in np.array_split(column[z[column].argsort(kind="stable")], side)
    ]


def _ranges(values: Floats, cells: list[Indices]) -> tuple[Floats, Floats]:
    """This returns each cell's lowest value and its highest value."""
    in_order, starts = values[np.concatenate(cells)], np.cumsum([0, *map(len, cells[:-1])])
    return np.minimum.reduceat(in_order, starts), np.maximum.reduceat(in_order, starts)


def _gaps(values: Floats, cells: list[Indices]) -> Floats:
    """This returns the gap between every two cells along one axis."""
    low, high = _ranges(values, cells)
    gaps: Floats = np.maximum(0, np.maximum(low[:, None] - high, low - high[:, None]))
    return gaps

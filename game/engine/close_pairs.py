"""This module sorts a crowded grid and finds its close pairs, all at once with numpy."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import Any

import numpy as np

from game.engine.grid import COLUMN, Row

# From a cell's key: the end of the next line in its column, and both ends of the three in the next column.
_BOUNDS = np.array([[2], [COLUMN - 1], [COLUMN + 2]])


class SortedCells:
    """`keys` has the key of each row's cell, in rising order, and `order` the index of that row."""

    def __init__(self, rows: Sequence[Row], cell: float) -> None:
        self._rows = rows
        self._x = np.fromiter([row[1].x for row in rows], float, len(rows))
        self._z = np.fromiter([row[1].z for row in rows], float, len(rows))
        keys = (np.floor(self._x / cell) * COLUMN + np.floor(self._z / cell)).astype(np.int64)
        self.order = keys.argsort(kind="stable")
        self.keys = keys[self.order]

    def pairs(self, reach: float) -> list[tuple[Row, Row]]:
        """This returns the pairs of `Grid.pairs` that are within reach, in the same order."""
        keys, order, count = self.keys, self.order, len(self.keys)
        # In order of key, a row's partners lie in two runs: one that follows it, and one in the next column.
        own_end, next_start, next_end = keys.searchsorted(keys + _BOUNDS)
        own = np.arange(count)
        starts, ends = np.concatenate([own + 1, next_start]), np.concatenate([own_end, next_end])
        sizes = ends - starts
        first = np.concatenate([own, own]).repeat(sizes)
        second = np.arange(len(first)) + (ends - sizes.cumsum()).repeat(sizes)

        x, z = self._x[order], self._z[order]
        across, along = x[first] - x[second], z[first] - z[second]
        kept = np.flatnonzero(np.sqrt(across * across + along * along) <= reach)
        first, second = first[kept], second[kept]

        step = keys[second] - keys[first]
        step[step == 1] = 2 * COLUMN  # it is the last of `AHEAD`
        first_of_cell = order[keys.searchsorted(keys[first])]
        in_turn = (first_of_cell * 4 * COLUMN + step).argsort(kind="stable")
        row = self._rows.__getitem__
        ones, others = order[first[in_turn]].tolist(), order[second[in_turn]].tolist()
        return list(zip(map(row, ones), map(row, others), strict=True))


def close_pairs(
    cells: Mapping[int, Sequence[Any]], ahead: Sequence[int], reach: float
) -> list[tuple[Any, Any]]:
    """This is kept for programs written against 0.1. Use `Grid.pairs_within`."""
    pairs: list[tuple[Any, Any]] = []
    for key, rows in cells.items():
        pairs += combinations(rows, 2)
        for step in ahead:
            pairs += product(rows, cells.get(key + step, ()))
    return [(a, b) for a, b in pairs if abs(a[1].x - b[1].x) <= reach and abs(a[1].z - b[1].z) <= reach]

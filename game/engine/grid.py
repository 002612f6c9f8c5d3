"""A spatial hash grid finds what is near a point without checking every entity."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from math import floor, inf
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.engine.close_pairs import SortedCells

FEW = 12  # up to this many rows, checking them all is faster
MANY = 50  # from this many rows, numpy is faster than a loop
COLUMN = 2**22  # a cell's key is its column times this, plus its line
AHEAD = (COLUMN - 1, COLUMN, COLUMN + 1, 1)  # half of a cell's neighbours; this visits each pair once


Row = tuple[Any, ...]
"""A row comes from a query, and its first component has an `x` and a `z`."""


class Grid:
    """The grid sorts rows into square cells whose side is `cell`."""

    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._crowd: SortedCells | None = None
        self._sorted: tuple[list[int], list[Row]] | None = None
        self._keys: list[int] = []
        self._rows: Sequence[Row] = ()

    def fill(self, rows: Sequence[Row]) -> None:
        """This replaces the grid's content with these rows, at their current positions."""
        self._rows, self._crowd, self._sorted, size = rows, None, None, self._cell
        if len(rows) >= MANY:
            from game.engine.close_pairs import SortedCells  # numpy is slow to load, and only crowds need it

            self._crowd = SortedCells(rows, size)
        elif len(rows) > FEW:
            self._keys = [floor(row[1].x / size) * COLUMN + floor(row[1].z / size) for row in rows]

    def around(self, x: float, z: float, reach: float) -> Sequence[Row]:
        """This returns a superset of the rows within reach at the last `fill`, in a repeatable order."""
        if len(self._rows) <= FEW:
            return self._rows
        size, (keys, rows) = self._cell, self._sorted or self._sort()
        first_line, last_line = floor((z - reach) / size), floor((z + reach) / size)
        found: list[Row] = []
        for column in range(
            floor((x - reach) / size) * COLUMN, floor((x + reach) / size) * COLUMN + 1, COLUMN
        ):
            found += rows[bisect_left(keys, column + first_line) : bisect_right(keys, column + last_line)]
        return found

    def _sort(self) -> tuple[list[int], list[Row]]:
        """This returns the keys in order, and the row of each."""
        if self._crowd:
            keys, order = self._crowd.keys.tolist(), self._crowd.order.tolist()
        else:
            keys, order = sorted(self._keys), sorted(range(len(self._keys)), key=self._keys.__getitem__)
        rows = self._rows
        self._sorted = keys, [rows[index] for index in order]
        return self._sorted

    def pairs(self) -> Iterator[tuple[Row, Row]]:
        """This yields a superset of the pairs that are less than one cell apart, each pair once.

        Cells come in the order of their first rows. Each is paired with itself, and then with those `AHEAD`.
        """
        if self._crowd:
            yield from self._crowd.pairs(inf)
            return
        if len(self._rows) <= FEW:
            yield from combinations(self._rows, 2)
            return
        cells: dict[int, list[Row]] = {}
        for key, row in zip(self._keys, self._rows, strict=True):
            cells.setdefault(key, []).append(row)
        for key, rows in cells.items():
            if len(rows) > 1:
                yield from combinations(rows, 2)
            for step in AHEAD:
                if key + step in cells:
                    yield from product(rows, cells[key + step])

    def pairs_within(self, reach: float) -> Iterable[tuple[Row, Row]]:
        """This returns a superset of the `pairs` that are within reach, in the same order."""
        return self._crowd.pairs(reach) if self._crowd else self.pairs()

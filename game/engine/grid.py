"""A spatial hash grid finds what is near a point without checking every entity."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import floor
from typing import Any

FEW = 12  # up to this many rows, checking them all is faster
MANY = 150  # from this many rows, numpy filters pairs faster than a loop
COLUMN = 2**22  # a cell's key is its column times this, plus its line
AHEAD = (COLUMN - 1, COLUMN, COLUMN + 1, 1)  # half of a cell's neighbours; this visits each pair once


Row = tuple[Any, ...]
"""A row comes from a query, and its first component has an `x` and a `z`."""


class Grid:
    """The grid sorts rows into square cells whose side is `cell`."""

    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._rows: Sequence[Row] = ()
        self._cells: dict[int, list[Row]] = {}

    def fill(self, rows: Sequence[Row]) -> None:
        """This replaces the grid's content with these rows, at their current positions."""
        self._rows, self._cells = rows, {}
        if len(rows) > FEW:
            size, cells = self._cell, self._cells
            for row in rows:
                body = row[1]
                key = floor(body.x / size) * COLUMN + floor(body.z / size)
                if key in cells:
                    cells[key].append(row)
                else:
                    cells[key] = [row]

    def around(self, x: float, z: float, reach: float) -> Sequence[Row]:
        """This returns a superset of the rows within reach at the last `fill`, in a repeatable order."""
        size, cells = self._cell, self._cells
        if not cells:
            return self._rows
        first_line, last_line = floor((z - reach) / size), floor((z + reach) / size)
        found: list[Row] = []
        for column in range(floor((x - reach) / size), floor((x + reach) / size) + 1):
            for key in range(column * COLUMN + first_line, column * COLUMN + last_line + 1):
                if key in cells:
                    found += cells[key]
        return found

    def pairs(self) -> Iterator[tuple[Row, Row]]:
        """This yields a superset of the pairs that are less than one cell apart, each pair once."""
        cells = self._cells
        if not cells:
            yield from combinations(self._rows, 2)
        for key, rows in cells.items():
            if len(rows) > 1:
                yield from combinations(rows, 2)
            for step in AHEAD:
                if key + step in cells:
                    for row in rows:
                        for other in cells[key + step]:
                            yield row, other

    def pairs_within(self, reach: float) -> Iterable[tuple[Row, Row]]:
        """This returns a superset of the `pairs` that are within reach, in the same order."""
        if len(self._rows) < MANY:
            return self.pairs()
        from game.engine.close_pairs import close_pairs  # numpy is slow to load, and only crowds need it

        return close_pairs(self._cells, AHEAD, reach)

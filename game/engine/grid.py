"""Finds what is near a point without looking at everything."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import floor
from typing import Any

FEW = 12  # up to this many, looking at everything is quicker
MANY = 150  # from this many on, numpy sifts pairs sooner than a loop
COLUMN = 2**22  # a cell's key is its column times this, plus its line
AHEAD = (COLUMN - 1, COLUMN, COLUMN + 1, 1)  # half of a cell's neighbours; the others have it ahead


Row = tuple[Any, ...]
"""A query's row, whose first component has an `x` and a `z`."""


class Grid:
    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._rows: Sequence[Row] = ()
        self._cells: dict[int, list[Row]] = {}

    def fill(self, rows: Sequence[Row]) -> None:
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
        """At least those that were within reach when it was filled, in an order that is always the same."""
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
        """At least every two that are less than a cell apart, once."""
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
        """At least those of `pairs` that are within reach, in the same order."""
        if len(self._rows) < MANY:
            return self.pairs()
        from game.engine.close_pairs import close_pairs  # numpy is slow to load, and only crowds need it

        return close_pairs(self._cells, AHEAD, reach)

"""Finds what is near a point without looking at everything."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

FEW = 12  # up to this many, looking at everything is quicker


Row = tuple[Any, ...]
"""A query's row, whose first component has an `x` and a `z`."""


class Grid:
    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._rows: Sequence[Row] = ()
        self._cells: dict[tuple[int, int], list[Row]] = {}

    def fill(self, rows: Sequence[Row]) -> None:
        self._rows, self._cells = rows, {}
        if len(rows) > FEW:
            for row in rows:
                self._cells.setdefault((int(row[1].x // self._cell), int(row[1].z // self._cell)), []).append(
                    row
                )

    def around(self, x: float, z: float, reach: float) -> Sequence[Row]:
        """At least those that were within reach when it was filled, in an order that is always the same."""
        if not self._cells:
            return self._rows
        columns, lines = (
            range(int((at - reach) // self._cell), int((at + reach) // self._cell) + 1) for at in (x, z)
        )
        return [row for column in columns for line in lines for row in self._cells.get((column, line), ())]

    def pairs(self) -> Iterator[tuple[Row, Row]]:
        """At least every two that are less than a cell apart, once."""
        if not self._cells:
            yield from itertools.combinations(self._rows, 2)
        for (column, line), rows in self._cells.items():
            yield from itertools.combinations(rows, 2)
            for step in (
                (column + 1, line - 1),
                (column + 1, line),
                (column + 1, line + 1),
                (column, line + 1),
            ):
                yield from itertools.product(rows, self._cells.get(step, ()))

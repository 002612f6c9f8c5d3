"""The lie of a set's ground, for rules and views alike."""

import itertools
from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.scenery import Ground, Mark

Grid = NDArray[np.floating]


class Terrain:
    """Its grids are indexed by x, then z."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.corner = tuple(
            centre - side / 2 for centre, side in zip(ground.centre, ground.size, strict=True)
        )
        across, deep = (
            start + ground.cell * np.arange(round(side / ground.cell) + 1)
            for start, side in zip(self.corner, ground.size, strict=True)
        )
        self.x, self.z = np.meshgrid(across, deep, indexing="ij")
        bumps = 0.7 * self.noise(3.0, seed=1) + 0.3 * self.noise(1.0, seed=2)
        self.heights: Grid = ground.height + ground.rough * bumps
        self._clear = np.zeros_like(self.x)
        self._marked: list[tuple[NDArray[Any], Grid]] = []  # a mark covers little, and every set is kept
        for mark in ground.marks:
            share = self._share_of(mark)
            self._marked.append((np.flatnonzero(share), share[share != 0]))
            if mark.height is not None:
                self.heights += (mark.height + mark.rough * bumps - self.heights) * share
            self._clear += share * mark.clear
        self._rows: list[array[float]] = [array("d", row) for row in self.heights.tolist()]  # fast to index

    @property
    def shares(self) -> list[Grid]:
        """How much of each mark lies on each point."""
        grids = [np.zeros_like(self.x) for _ in self._marked]
        for grid, (points, shares) in zip(grids, self._marked, strict=True):
            grid.put(points, shares)
        return grids

    def height_at(self, x: float, z: float) -> float:
        (column, across), (line, deep) = self._cell_of(x, 0), self._cell_of(z, 1)
        left, right = self._rows[column], self._rows[column + 1]
        near = left[line] + (right[line] - left[line]) * across
        return near + (left[line + 1] + (right[line + 1] - left[line + 1]) * across - near) * deep

    def is_clear(self, x: float, z: float) -> bool:
        """Whether nothing may be scattered here."""
        return bool(self._clear[self._cell_of(x, 0)[0], self._cell_of(z, 1)[0]] > 0.05)

    def noise(self, scale: float, seed: int) -> Grid:
        """Smooth, from -1 to 1, with bumps about `scale` wide."""
        x, z = (self.x - self.corner[0]) / scale, (self.z - self.corner[1]) / scale
        values = np.random.RandomState(seed).uniform(-1, 1, (int(x.max()) + 2, int(z.max()) + 2))
        columns, lines, across, deep = x.astype(int), z.astype(int), _smooth(x % 1), _smooth(z % 1)
        near = values[columns, lines] * (1 - across) + values[columns + 1, lines] * across
        far = values[columns, lines + 1] * (1 - across) + values[columns + 1, lines + 1] * across
        return np.asarray(near * (1 - deep) + far * deep)

    def _cell_of(self, at: float, axis: int) -> tuple[int, float]:
        place = min(max((at - self.corner[axis]) / self.ground.cell, 0.0), self.x.shape[axis] - 1.001)
        return int(place), place % 1

    def _share_of(self, mark: Mark) -> Grid:
        away = np.full_like(self.x, np.inf)
        for (x, z), (end_x, end_z) in itertools.pairwise([mark.line[0], *mark.line]):
            span_x, span_z = end_x - x, end_z - z
            along = ((self.x - x) * span_x + (self.z - z) * span_z) / (span_x * span_x + span_z * span_z or 1)
            along = along.clip(0, 1)
            past_x = np.maximum(abs(self.x - x - along * span_x) - mark.box[0] / 2, 0)
            past_z = np.maximum(abs(self.z - z - along * span_z) - mark.box[1] / 2, 0)
            away = np.minimum(away, np.sqrt(past_x * past_x + past_z * past_z))
        return _smooth((1 - (away - mark.radius) / mark.soft).clip(0, 1))


def _smooth(share: Grid) -> Grid:
    return share * share * (3 - 2 * share)

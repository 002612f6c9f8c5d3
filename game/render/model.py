"""Triangles with colours of their own, sent to the driver once and drawn in one call."""

import numpy as np
from numpy.typing import NDArray

from game.render.vectors import Array

LAYOUT = {"position": 3, "normal": 3, "paint": 4, "light": 4, "motion": 2}
POSITION, NORMAL, COLOUR, OPACITY = slice(0, 3), slice(3, 6), slice(6, 9), 9
OWN_LIGHT, SUNLIT, SWAY, RIPPLE = slice(10, 13), 13, 14, 15
CHUNK = 5.0  # units a side


def facets(triangles: Array, colour: Array | tuple[float, float, float]) -> Array:
    """Rows of `LAYOUT`, three to a triangle: opaque, still, in full sun and with no light of their own."""
    rows = np.zeros((len(triangles), 3, sum(LAYOUT.values())), np.float32)
    rows[..., POSITION], rows[..., COLOUR], rows[..., OPACITY], rows[..., SUNLIT] = triangles, colour, 1, 1
    return rows


class Model:
    """Its triangles are kept in chunks, so that those out of view cost nothing."""

    def __init__(self, triangles: Array) -> None:
        corners = triangles[..., POSITION]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        cells = np.floor(corners.mean(axis=1) / CHUNK + 0.5).astype(int) @ (
            1,
            -(10**3),
            -(10**6),
        )  # near ones first
        order = np.argsort(cells, kind="stable")
        self.triangles = triangles[order].astype(np.float32)
        self.triangles[..., NORMAL] = (normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12))[
            order, np.newaxis
        ]
        self.is_see_through = bool((triangles[..., OPACITY] < 1).any())

        _, firsts, counts = np.unique(cells[order], return_index=True, return_counts=True)
        self.firsts: NDArray[np.int32] = (3 * firsts).astype(np.int32)
        self.counts: NDArray[np.int32] = (3 * counts).astype(np.int32)
        points = self.triangles[..., POSITION].reshape(-1, 3)
        low, high = np.minimum.reduceat(points, self.firsts), np.maximum.reduceat(points, self.firsts)
        self._centres, self._half_sizes = (low + high) / 2, (high - low) / 2 + 0.3  # room to sway

    def chunks_within(self, planes: Array) -> NDArray[np.bool_]:
        """`planes` has a column (x, y, z, offset) for each side of the view, in the model's own space."""
        inside_by = self._centres @ planes[:3] + planes[3] + self._half_sizes @ np.abs(planes[:3])
        return np.asarray((inside_by > 0).all(axis=1))

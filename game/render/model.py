"""Triangles with colours of their own, sent to the driver once and drawn in one call."""

import numpy as np
from numpy.typing import NDArray

from game.render.camera import Camera
from game.render.vectors import Array, cross

LAYOUT = {"position": 3, "normal": 3, "paint": 4, "light": 4, "motion": 2}
POSITION, NORMAL, COLOUR, OPACITY = slice(0, 3), slice(3, 6), slice(6, 9), 9
OWN_LIGHT, SUNLIT, SWAY, RIPPLE = slice(10, 13), 13, 14, 15
VERTEX = np.dtype({"names": list(LAYOUT), "formats": ["3f4", "4f2", "4f2", "4f2", "2f2"]})
"""This is `LAYOUT` as a model keeps it: only a position needs more than half precision."""
CHUNK = 5.0  # units a side
NEAR_ONES_FIRST = (1, -(10**3), -(10**6))  # these weigh a chunk's x, y and z into its place in the order
SMALL = 1200  # triangles; it takes less time to draw fewer than to find out whether they show
SWAYS_BY = 0.3  # units, at most


def facets(triangles: Array, colour: Array | tuple[float, float, float]) -> Array:
    """Rows of `LAYOUT`, three to a triangle: opaque, still, in full sun and with no light of their own."""
    rows = np.zeros((len(triangles), 3, sum(LAYOUT.values())), np.float32)
    rows[..., POSITION], rows[..., COLOUR], rows[..., OPACITY], rows[..., SUNLIT] = triangles, colour, 1, 1
    return rows


def normals_of(triangles: Array) -> Array:
    """Return a unit normal for each triangle."""
    first, second, third = triangles[..., POSITION].transpose(1, 0, 2)
    normals = cross(second - first, third - first)
    return np.asarray(normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12))


class Model:
    """Its triangles are kept in chunks, so that those out of view cost nothing."""

    def __init__(self, triangles: Array, wanted: NDArray[np.bool_] | None = None) -> None:
        """With `wanted`, it takes only some of the triangles, which spares a large copy."""
        rows = np.arange(len(triangles)) if wanted is None else np.flatnonzero(wanted)
        corners = triangles[rows, :, POSITION]
        cells = np.floor(corners.mean(axis=1) / CHUNK + 0.5).astype(int) @ NEAR_ONES_FIRST
        order = np.argsort(cells, kind="stable")
        rows, corners = rows[order], corners[order]
        self.vertices = np.zeros((len(rows), 3), VERTEX)
        self.vertices["position"] = corners
        self.vertices["normal"][..., :3] = normals_of(corners)[:, np.newaxis]
        for name, first in (("paint", COLOUR.start), ("light", OWN_LIGHT.start), ("motion", SWAY)):
            self.vertices[name] = triangles[rows, :, first : first + LAYOUT[name]]
        self.is_see_through = bool((triangles[rows, :, OPACITY] < 1).any())

        firsts = np.unique(cells[order], return_index=True)[1][: 1 if len(rows) < SMALL else None]
        self._edges = (3 * np.append(firsts, len(rows))).astype(np.int32)
        self.firsts, self.counts = self._edges[:-1], np.diff(self._edges)
        points = corners.reshape(-1, 3)
        low, high = np.minimum.reduceat(points, self.firsts).T, np.maximum.reduceat(points, self.firsts).T
        self._boxes = np.vstack([(low + high) / 2, np.ones(len(firsts)), (high - low) / 2 + SWAYS_BY])

    @property
    def triangles(self) -> Array:
        """This is a copy of them, in rows of `LAYOUT`."""
        return np.concatenate([self.vertices[name][..., :size] for name, size in LAYOUT.items()], axis=2)

    def chunks_within(self, planes: Array) -> NDArray[np.bool_]:
        """`planes` has a column (x, y, z, offset) for each side of the view, in the model's own space."""
        return np.asarray((np.concatenate([planes, np.abs(planes[:3])]).T @ self._boxes).min(axis=0) > 0)

    def runs_seen(self, camera: Camera, matrix: Array) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Return the first vertex and the length of each run of chunks that may show, with it placed so."""
        if len(self.firsts) == 1:
            return self.firsts, self.counts
        seen = np.zeros(len(self.firsts) + 2, bool)
        seen[1:-1] = self.chunks_within(matrix.T @ camera.sides)
        edges = self._edges[seen[1:] != seen[:-1]]
        return edges[::2].copy(), edges[1::2] - edges[::2]

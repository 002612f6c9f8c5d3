"""A perspective camera."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from pyrr import matrix44

from game.render import triples
from game.render.vectors import UP, Array

NEAR, FAR = 0.5, 2000.0


@dataclass(frozen=True)
class Camera:
    """`fov` is vertical, in degrees.

    `lift` slides the picture up, and `pan` right, by a share of half its size.
    """

    eye: Array
    target: Array
    fov: float
    aspect: float
    lift: float = 0.0
    pan: float = 0.0

    @cached_property
    def view_projection(self) -> Array:
        """For row vectors, as pyrr has it; uploaded as it is, GLSL reads it as for columns."""
        eye = np.asarray(self.eye).tolist()  # pyrr's `create_look_at` takes ten times as long as this
        back = triples.unit(triples.minus(eye, np.asarray(self.target).tolist()))
        right = triples.unit(triples.cross(UP, back))
        columns = [(*axis, -triples.dot(axis, eye)) for axis in (right, triples.cross(back, right), back)]
        view = np.array([*columns, (0.0, 0.0, 0.0, 1.0)]).T
        projection = _projection(self.fov, self.aspect).copy()
        projection[2, :2] = -self.pan, -self.lift
        return np.asarray(view @ projection)

    @cached_property
    def sides(self) -> Array:
        """A column (x, y, z, offset) for each side of the view, which gives the distance inside it."""
        matrix = self.view_projection
        sides = np.concatenate([matrix[:, 3:] + matrix[:, :2], matrix[:, 3:] - matrix[:, :2]], axis=1)
        return np.asarray(sides / np.sqrt((sides[:3] * sides[:3]).sum(axis=0)))

    def project(self, points: Array) -> Array:
        """Where points fall in the picture: (0, 0) is its top left and (1, 1) its bottom right."""
        clip = points @ self.view_projection[:3] + self.view_projection[3]
        return np.asarray(clip[..., :2] / clip[..., 3:] * (0.5, -0.5) + 0.5)


@lru_cache(maxsize=4)
def _projection(fov: float, aspect: float) -> Array:
    return np.asarray(matrix44.create_perspective_projection(fov, aspect, NEAR, FAR, dtype=float))

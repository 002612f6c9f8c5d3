"""Draws many copies of a few figures at once, from poses that were worked out beforehand."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.body import MeshName
from game.render.scene import Scene
from game.render.vectors import Array

COLOUR, GLOW, GIVES_WAY = slice(0, 3), slice(4, 7), 7  # in a material's row


class Flipbook(NamedTuple):
    """For each piece of a figure: its mesh, its matrix in every frame, and its material's row.

    `is_painted` marks the pieces that take the colour of each copy.
    """

    meshes: list[MeshName]
    matrices: Array
    materials: Array
    is_painted: NDArray[np.bool_]


class Flipbooks:
    """The figures have the same frames, and `following` has the one that comes after each."""

    def __init__(self, figures: Sequence[Flipbook], following: NDArray[np.integer]) -> None:
        self._following = following
        self._sizes = np.array([len(figure.meshes) for figure in figures])
        self._ends = self._sizes.cumsum()
        meshes = [mesh for figure in figures for mesh in figure.meshes]
        self._meshes = list(dict.fromkeys(meshes))
        self._mesh_of = np.array([self._meshes.index(mesh) for mesh in meshes], np.uint8)
        self._matrices = np.concatenate([each.matrices for each in figures], dtype=np.float32).reshape(
            -1, 4, 4
        )
        self._materials = np.concatenate([each.materials for each in figures], dtype=np.float32)
        self._is_painted = np.concatenate([each.is_painted for each in figures])

    def draw(
        self,
        scene: Scene,
        figures: NDArray[np.integer],
        places: Array,
        frames: NDArray[np.integer] | Array,
        light: Array,
        paints: Array | None = None,
        *,
        shades: Array | None = None,
        gives_way: Array | None = None,
    ) -> None:
        """For each copy: its figure's index, its 4 × 4 matrix, its frame, a glow to add, and its colour.

        A frame with a fraction is blended with the next. `shades` darken a copy, down to 0 for black,
        and `gives_way` is as in `Material`.
        """
        copies, pieces = self._solids_of(figures)
        matrices = places.astype(np.float32).take(copies, 0) @ self._posed(pieces, frames[copies])
        materials = self._materials.take(pieces, 0)
        if paints is not None:
            painted = np.flatnonzero(self._is_painted[pieces])
            materials[painted, COLOUR] = paints.take(copies[painted], 0)
        if shades is not None and len(shaded := np.flatnonzero(shades[copies] != 1)):
            shade = shades[copies[shaded], np.newaxis]
            materials[shaded] *= shade
            materials[shaded, GLOW] *= np.minimum(shade, 1) ** 2  # glows go first
        if gives_way is not None:
            materials[:, GIVES_WAY] = gives_way[copies]
        if light.any():
            materials[:, GLOW] += light.take(copies, 0)
        start = 0
        for mesh, count in zip(self._meshes, np.bincount(self._mesh_of[pieces]).tolist(), strict=False):
            if count:
                scene.add_solids(mesh, matrices[start : start + count], materials[start : start + count])
            start += count

    def _solids_of(self, figures: NDArray[np.integer]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The copy and the piece of every solid, in order of mesh."""
        sizes = self._sizes[figures]
        copies = np.arange(len(figures)).repeat(sizes)
        pieces = np.arange(len(copies)) + (self._ends[figures] - sizes.cumsum()).repeat(sizes)
        order = self._mesh_of[pieces].argsort(kind="stable")
        return copies[order], pieces[order]

    def _posed(self, pieces: NDArray[np.intp], frames: NDArray[np.integer] | Array) -> Array:
        whole, first = frames.astype(int), pieces * len(self._following)
        posed: Array = self._matrices.take(first + whole, 0)
        if (onward := frames - whole).any():
            following = self._matrices.take(first + self._following[whole], 0)
            posed += (following - posed) * onward.reshape(-1, 1, 1).astype(np.float32)
        return posed

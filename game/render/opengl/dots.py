"""Draws the solids of a distant crowd, and their shadows, as one quad each."""

import numpy as np
from pyglet import gl

from game.render import meshes
from game.render.opengl.batch import add_buffer, fill
from game.render.opengl.objects import Tally, generate
from game.render.opengl.program import Program
from game.render.solids import ATTRIBUTES, centres_and_lengths
from game.render.vectors import Array

SMALLEST_CASTER = 0.04  # cubic units: a trunk, whose shadow stands for the whole body's


class Quads:
    """Like a `Batch` of quads, but not instanced: a software renderer takes instances one at a time."""

    def __init__(self, program: Program, attributes: tuple[str, ...]) -> None:
        self._program = program
        self._room = np.empty((0, 4, 4 * len(attributes)), np.float32)  # kept, since fresh memory is slow
        self._vertex_array = generate(gl.glGenVertexArrays)
        gl.glBindVertexArray(self._vertex_array)
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, generate(gl.glGenBuffers))
        self._corners = add_buffer(program, {"corner": 2})
        self._rows = add_buffer(program, dict.fromkeys(attributes, 4))

    def draw(self, rows: Array) -> None:
        if not len(rows):
            return
        Tally.draws += 1
        gl.glUseProgram(self._program.id)
        gl.glBindVertexArray(self._vertex_array)
        if len(rows) > len(self._room):
            self._make_room(len(rows) * 5 // 4)
        floats = self._room[: len(rows)]
        floats[:] = rows[:, np.newaxis, : floats.shape[2]]
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._rows)
        gl.glBufferSubData(gl.GL_ARRAY_BUFFER, 0, floats.nbytes, floats.ctypes.data)
        gl.glDrawElements(gl.GL_TRIANGLES, 6 * len(rows), gl.GL_UNSIGNED_INT, 0)

    def _make_room(self, count: int) -> None:
        _, corners, triangles = meshes.strip(1)
        indices = np.add.outer(4 * np.arange(count), triangles).astype(np.uint32)
        gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, indices.nbytes, indices.ctypes.data, gl.GL_STATIC_DRAW)
        fill(self._corners, np.tile(corners, (count, 1)), gl.GL_STATIC_DRAW)
        self._room = np.zeros((count, *self._room.shape[1:]), np.float32)
        fill(self._rows, self._room, gl.GL_DYNAMIC_DRAW)


class Dots:
    def __init__(self) -> None:
        self._dots = Quads(Program("dot", "painted"), ATTRIBUTES)
        self._shadows = Quads(Program("shadow", "shadow", "ON_THE_FLOOR"), ATTRIBUTES[:3])

    def draw(self, rows: Array) -> None:
        self._dots.draw(rows)

    def draw_shadows(self, rows: Array) -> None:
        """Straight on the floor, since the map of soft shadows is too coarse for them."""
        across, up, ahead = centres_and_lengths(rows)[1].T
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._shadows.draw(rows.compress(across * up * ahead > SMALLEST_CASTER, axis=0))
        gl.glDisable(gl.GL_BLEND)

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
        self._program, self._floats, self._room = program, 4 * len(attributes), 0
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
        if len(rows) > self._room:
            self._make_room(2 * len(rows))
        fill(self._rows, rows[:, : self._floats].repeat(4, axis=0), gl.GL_STREAM_DRAW)
        gl.glDrawElements(gl.GL_TRIANGLES, 6 * len(rows), gl.GL_UNSIGNED_INT, 0)

    def _make_room(self, count: int) -> None:
        _, corners, triangles = meshes.strip(1)
        indices = np.add.outer(4 * np.arange(count), triangles).astype(np.uint32)
        gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, indices.nbytes, indices.ctypes.data, gl.GL_STATIC_DRAW)
        fill(self._corners, np.tile(corners, (count, 1)), gl.GL_STATIC_DRAW)
        self._room = count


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
        self._shadows.draw(rows.compress(across * up * ahead > SMALLEST_CASTER, axis=0))
        gl.glDisable(gl.GL_BLEND)

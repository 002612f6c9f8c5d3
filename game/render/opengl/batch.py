"""One piece of geometry, drawn many times in one call."""

import struct
from collections.abc import Sequence
from itertools import starmap

import numpy as np
from numpy.typing import ArrayLike
from pyglet import gl

from game.render.meshes import Geometry
from game.render.opengl.objects import Tally, generate
from game.render.opengl.program import Program
from game.render.vectors import Array

Rows = Array | Sequence[Sequence[float]]


class Batch:
    """`attributes` names the vec4s in each instance's row."""

    def __init__(self, program: Program, geometry: Geometry, attributes: Sequence[str]) -> None:
        self._program = program
        self._row = struct.Struct(f"{4 * len(attributes)}f")
        self._index_count = geometry.triangles.size
        self._vertex_array = generate(gl.glGenVertexArrays)
        gl.glBindVertexArray(self._vertex_array)

        indices = np.ascontiguousarray(geometry.triangles, np.uint16)
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, generate(gl.glGenBuffers))
        gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, indices.nbytes, indices.ctypes.data, gl.GL_STATIC_DRAW)

        fill(add_buffer(program, geometry.layout), geometry.vertices, gl.GL_STATIC_DRAW)
        self._instances = add_buffer(program, dict.fromkeys(attributes, 4), divisor=1)

    def draw(self, rows: Rows, *more: Rows) -> None:
        floats = b"".join(map(self._floats_of, (rows, *more)))
        if not floats:
            return
        Tally.draws += 1
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._instances)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(floats), floats, gl.GL_STREAM_DRAW)
        gl.glUseProgram(self._program.id)
        gl.glBindVertexArray(self._vertex_array)
        count = len(floats) // self._row.size
        gl.glDrawElementsInstanced(gl.GL_TRIANGLES, self._index_count, gl.GL_UNSIGNED_SHORT, 0, count)

    def _floats_of(self, rows: Rows) -> bytes:
        if isinstance(rows, np.ndarray):
            return rows.astype(np.float32, copy=False).tobytes()
        return b"".join(starmap(self._row.pack, rows))  # twice as fast as through numpy


def add_buffer(program: Program, layout: dict[str, int], divisor: int = 0) -> int:
    """A new buffer, from which the bound vertex array reads these attributes."""
    buffer = generate(gl.glGenBuffers)
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
    stride, offset = 4 * sum(layout.values()), 0
    for name, floats in layout.items():
        location = gl.glGetAttribLocation(program.id, name.encode())
        if location >= 0:  # the driver drops what a shader does not read
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, floats, gl.GL_FLOAT, False, stride, offset)
            gl.glVertexAttribDivisor(location, divisor)
        offset += 4 * floats
    return buffer


def fill(buffer: int, rows: ArrayLike, usage: int) -> None:
    floats = np.ascontiguousarray(rows, np.float32)
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
    gl.glBufferData(gl.GL_ARRAY_BUFFER, floats.nbytes, floats.ctypes.data, usage)

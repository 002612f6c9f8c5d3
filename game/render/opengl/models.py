"""Draws a scene's models, and keeps the latest of them with the driver."""

import ctypes
from collections import OrderedDict
from collections.abc import Iterable

import numpy as np
from pyglet import gl

from game.render.camera import Camera
from game.render.model import LAYOUT, Model
from game.render.opengl.batch import add_buffer, fill
from game.render.opengl.objects import Tally, generate
from game.render.opengl.program import Program
from game.render.scene import Placed

MOST_KEPT = 120  # models, and:
MOST_TRIANGLES = 90_000  # a place, and some of the last
INTEGERS, FLOATS = ctypes.POINTER(ctypes.c_int), ctypes.POINTER(ctypes.c_float)


class Models:
    def __init__(self) -> None:
        self._program = Program("model", "painted")
        self._placement = gl.glGetUniformLocation(self._program.id, b"placement")
        self._added_light = gl.glGetUniformLocation(self._program.id, b"added_light")
        self._kept: OrderedDict[Model, tuple[int, int]] = OrderedDict()

    def draw(self, placed: Iterable[Placed], camera: Camera) -> None:
        gl.glUseProgram(self._program.id)
        for model, matrix, light in placed:
            seen = model.chunks_within(matrix.T @ camera.sides)
            if not seen.any():
                continue
            firsts, counts = model.firsts[seen], model.counts[seen]
            gl.glBindVertexArray(self._vertex_array_of(model))
            floats = np.ascontiguousarray(matrix, np.float32)
            gl.glUniformMatrix4fv(self._placement, 1, True, floats.ctypes.data_as(FLOATS))
            gl.glUniform3f(self._added_light, *light)
            gl.glMultiDrawArrays(
                gl.GL_TRIANGLES, firsts.ctypes.data_as(INTEGERS), counts.ctypes.data_as(INTEGERS), len(firsts)
            )
            Tally.draws += 1

    def _vertex_array_of(self, model: Model) -> int:
        if model not in self._kept:
            self._make_room()
            vertex_array = generate(gl.glGenVertexArrays)
            gl.glBindVertexArray(vertex_array)
            buffer = add_buffer(self._program, LAYOUT)
            fill(buffer, model.triangles, gl.GL_STATIC_DRAW)
            self._kept[model] = vertex_array, buffer
        self._kept.move_to_end(model)
        return self._kept[model][0]

    def _make_room(self) -> None:
        while (
            len(self._kept) >= MOST_KEPT or sum(len(kept.triangles) for kept in self._kept) > MOST_TRIANGLES
        ):
            _, (vertex_array, buffer) = self._kept.popitem(last=False)
            gl.glDeleteVertexArrays(1, gl.GLuint(vertex_array))
            gl.glDeleteBuffers(1, gl.GLuint(buffer))

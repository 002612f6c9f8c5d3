"""Draws a scene's models, and keeps the latest of them with the driver."""

import ctypes
from collections import OrderedDict
from collections.abc import Iterable

import numpy as np
from pyglet import gl

from game.render.camera import Camera
from game.render.model import VERTEX, Model
from game.render.opengl.batch import fill
from game.render.opengl.objects import Tally, generate
from game.render.opengl.program import Program
from game.render.scene import Placed

MOST_KEPT = 120  # models, and:
MOST_TRIANGLES = 10_000  # but all that are in use are kept
IN_USE_FOR = 3  # passes after it was drawn; a frame has two
INTEGERS, FLOATS = ctypes.POINTER(ctypes.c_int), ctypes.POINTER(ctypes.c_float)


class Models:
    def __init__(self) -> None:
        self._program = Program("model", "painted")
        self._placement = gl.glGetUniformLocation(self._program.id, b"placement")
        self._added_light = gl.glGetUniformLocation(self._program.id, b"added_light")
        self._kept: OrderedDict[Model, tuple[int, int, int]] = OrderedDict()
        self._passes = self._triangles = 0

    def draw(self, placed: Iterable[Placed], camera: Camera) -> None:
        self._make_room()
        gl.glUseProgram(self._program.id)
        for model, matrix, light in placed:
            firsts, counts = model.runs_seen(camera, matrix)
            if not len(firsts):
                continue
            gl.glBindVertexArray(self._vertex_array_of(model))
            floats = np.ascontiguousarray(matrix, np.float32)
            gl.glUniformMatrix4fv(self._placement, 1, True, floats.ctypes.data_as(FLOATS))
            gl.glUniform3f(self._added_light, *light)
            gl.glMultiDrawArrays(
                gl.GL_TRIANGLES, firsts.ctypes.data_as(INTEGERS), counts.ctypes.data_as(INTEGERS), len(firsts)
            )
            Tally.draws += 1

    def _vertex_array_of(self, model: Model) -> int:
        if model in self._kept:
            vertex_array, buffer, _ = self._kept.pop(model)
        else:
            vertex_array = generate(gl.glGenVertexArrays)
            gl.glBindVertexArray(vertex_array)
            buffer = self._upload(model)
            self._triangles += len(model.vertices)
        self._kept[model] = vertex_array, buffer, self._passes
        return vertex_array

    def _upload(self, model: Model) -> int:
        """Return a new buffer, from which the bound vertex array reads the model."""
        fill(buffer := generate(gl.glGenBuffers), model.vertices.view(np.float32), gl.GL_STATIC_DRAW)
        for name, (field, offset, *_) in (VERTEX.fields or {}).items():
            location = gl.glGetAttribLocation(self._program.id, name.encode())
            kind = gl.GL_HALF_FLOAT if field.base == np.float16 else gl.GL_FLOAT
            if location >= 0:  # the driver drops what a shader does not read
                gl.glEnableVertexAttribArray(location)
                gl.glVertexAttribPointer(location, field.shape[0], kind, False, VERTEX.itemsize, offset)
        return buffer

    def _make_room(self) -> None:
        self._passes += 1
        while len(self._kept) > MOST_KEPT or self._triangles > MOST_TRIANGLES:
            model, (vertex_array, buffer, last_pass) = next(iter(self._kept.items()))
            if self._passes - last_pass <= IN_USE_FOR:
                return
            del self._kept[model]
            self._triangles -= len(model.vertices)
            gl.glDeleteVertexArrays(1, gl.GLuint(vertex_array))
            gl.glDeleteBuffers(1, gl.GLuint(buffer))

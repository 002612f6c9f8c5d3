"""Shader programs, built from the files in `shaders/`."""

import ctypes
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from pyglet import gl

from game.engine.errors import UserError

FRAME_BINDING = 8  # clear of the low numbers, which pyglet hands to its own uniform blocks
DEPTHS_UNIT = 1  # the shadow map's; every other texture is bound to the first

_PACKAGE = Path(__file__).parents[2]
# Inside the package once installed from a wheel; beside it in a checkout.
SHADER_FOLDER = _PACKAGE / "shaders" if (_PACKAGE / "shaders").is_dir() else _PACKAGE.parent / "shaders"


class Program:
    """`defines` are the names that the shaders' `#ifdef`s find. Raises UserError."""

    def __init__(self, vertex: str, fragment: str, *defines: str) -> None:
        self.id: int = gl.glCreateProgram()
        try:
            self._attach(gl.GL_VERTEX_SHADER, f"{vertex}.vert", defines)
            self._attach(gl.GL_FRAGMENT_SHADER, f"{fragment}.frag", defines)
            gl.glLinkProgram(self.id)
            _check(self.id, gl.GL_LINK_STATUS, gl.glGetProgramiv, gl.glGetProgramInfoLog)
        except (OSError, ValueError) as error:
            raise UserError(
                f"Could not build the shaders {vertex}.vert and {fragment}.frag: {error}"
            ) from None
        block = gl.glGetUniformBlockIndex(self.id, b"Frame")
        if block != gl.GL_INVALID_INDEX:
            gl.glUniformBlockBinding(self.id, block, FRAME_BINDING)
        gl.glUseProgram(self.id)
        gl.glUniform1i(gl.glGetUniformLocation(self.id, b"depths"), DEPTHS_UNIT)

    def _attach(self, stage: int, name: str, defines: tuple[str, ...]) -> None:
        version, _, body = _source(name).partition("\n")
        text = "\n".join([version, *(f"#define {define}" for define in defines), body]).encode()
        pointer = ctypes.cast(ctypes.c_char_p(text), ctypes.POINTER(ctypes.c_char))
        shader = gl.glCreateShader(stage)
        gl.glShaderSource(shader, 1, ctypes.byref(pointer), None)
        gl.glCompileShader(shader)
        _check(shader, gl.GL_COMPILE_STATUS, gl.glGetShaderiv, gl.glGetShaderInfoLog)
        gl.glAttachShader(self.id, shader)


def _check(name: int, step: int, ask: Callable[..., None], read_log: Callable[..., None]) -> None:
    succeeded, log = gl.GLint(), ctypes.create_string_buffer(4096)
    ask(name, step, succeeded)
    if not succeeded.value:
        read_log(name, len(log), None, log)
        raise ValueError(log.value.decode(errors="replace").strip())


@cache
def _source(name: str) -> str:
    text = (SHADER_FOLDER / name).read_text(encoding="utf-8")
    return re.sub(r'^#include "(.+)"$', lambda found: _source(found[1]), text, flags=re.MULTILINE)

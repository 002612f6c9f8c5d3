"""Shader programs, built from the files in `shaders/`."""

import re
from functools import cache
from pathlib import Path

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException, ShaderProgram

from game.engine.errors import UserError

FRAME_BINDING = 8  # clear of the low numbers, which pyglet hands to its own uniform blocks

_PACKAGE = Path(__file__).parents[2]
# Inside the package once installed from a wheel; beside it in a checkout.
SHADER_FOLDER = _PACKAGE / "shaders" if (_PACKAGE / "shaders").is_dir() else _PACKAGE.parent / "shaders"


class Program:
    def __init__(self, vertex: str, fragment: str) -> None:
        try:
            stages = (
                Shader(_source(f"{vertex}.vert"), "vertex"),
                Shader(_source(f"{fragment}.frag"), "fragment"),
            )
            self._program = ShaderProgram(*stages)
        except (OSError, ShaderException) as error:
            raise UserError(
                f"Could not build the shaders {vertex}.vert and {fragment}.frag: {error}"
            ) from None
        self.id: int = self._program.id
        block = gl.glGetUniformBlockIndex(self.id, b"Frame")
        if block != gl.GL_INVALID_INDEX:
            gl.glUniformBlockBinding(self.id, block, FRAME_BINDING)


@cache
def _source(name: str) -> str:
    text = (SHADER_FOLDER / name).read_text(encoding="utf-8")
    return re.sub(r'^#include "(.+)"$', lambda found: _source(found[1]), text, flags=re.MULTILINE)

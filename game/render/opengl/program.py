"""Shader programs, built from the files in `shaders/`."""

import ctypes
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from pyglet import gl

from game.engine.data import decode_text, read_bytes
from game.engine.errors import UserError

FRAME_BINDING = 8  # clear of the low numbers, which pyglet hands to its own uniform blocks
DEPTHS_UNIT = 1  # the shadow map's
PICTURE_UNITS = {"picture": 0, "second_picture": 2, "third_picture": 3}  # any other sampler reads unit 0
STAGES = {".vert": gl.GL_VERTEX_SHADER, ".frag": gl.GL_FRAGMENT_SHADER}

_PACKAGE = Path(__file__).parents[2]
# Inside the package once installed from a wheel; beside it in a checkout.
SHADER_FOLDER = _PACKAGE / "shaders" if (_PACKAGE / "shaders").is_dir() else _PACKAGE.parent / "shaders"


class Program:
    """`defines` are the names that the shaders' `#ifdef`s find. Raises UserError."""

    def __init__(self, vertex: str, fragment: str, *defines: str) -> None:
        self.id: int = gl.glCreateProgram()
        try:
            for name in (f"{vertex}.vert", f"{fragment}.frag"):
                gl.glAttachShader(self.id, _compile(name, defines))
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
        for name, unit in {"depths": DEPTHS_UNIT, **PICTURE_UNITS}.items():
            gl.glUniform1i(gl.glGetUniformLocation(self.id, name.encode()), unit)


def check_shaders() -> None:
    """Read every shader again, and compile each by itself. Raises ValueError or OSError."""
    _lines.cache_clear()
    for path in sorted(SHADER_FOLDER.glob("[!.]*")):
        if path.suffix in STAGES:
            gl.glDeleteShader(_compile(path.name, ()))


def _compile(name: str, defines: tuple[str, ...]) -> int:
    version, *body = _lines(name)
    lines = [version, *((name, f"#define {define}") for define in defines), *body]
    text = "\n".join(line for _, line in lines).encode()
    pointer = ctypes.cast(ctypes.c_char_p(text), ctypes.POINTER(ctypes.c_char))
    shader: int = gl.glCreateShader(STAGES[Path(name).suffix])
    gl.glShaderSource(shader, 1, ctypes.byref(pointer), None)
    gl.glCompileShader(shader)
    try:
        _check(shader, gl.GL_COMPILE_STATUS, gl.glGetShaderiv, gl.glGetShaderInfoLog)
    except ValueError as error:  # drivers count the lines of the whole text, as "0:12(3)" or "0(12)"
        places = {str(number): place for number, (place, _) in enumerate(lines, 1)}
        log = re.sub(r"\b0[:(](\d+)(?:\(\d+)?\)?", lambda found: places.get(found[1], name), str(error))
        raise ValueError(log) from None
    return shader


def _check(name: int, step: int, ask: Callable[..., None], read_log: Callable[..., None]) -> None:
    succeeded, log = gl.GLint(), ctypes.create_string_buffer(4096)
    ask(name, step, succeeded)
    if not succeeded.value:
        read_log(name, len(log), None, log)
        raise ValueError(log.value.decode(errors="replace").strip())


@cache
def _lines(name: str) -> list[tuple[str, str]]:
    """Each line after its file and number, with every `#include` filled in."""
    lines = []
    for number, line in enumerate(decode_text(read_bytes(SHADER_FOLDER / name)).splitlines(), 1):
        included = re.fullmatch(r'#include "(.+)"', line)
        lines += _lines(included[1]) if included else [(f"{name}, line {number}", line)]
    return lines

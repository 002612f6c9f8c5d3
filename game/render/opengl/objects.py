"""Textures, and the framebuffers that draw into them. They last as long as their context."""

import os
import sys
from collections.abc import Callable

from PIL import Image
from pyglet import gl

Size = tuple[int, int]
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


class Tally:
    """Draws and copies so far, in this process."""

    draws = 0


def has_gpu() -> bool:
    name = gl.gl_info.get_renderer().lower()
    return not any(software in name for software in SOFTWARE_RENDERERS)


def start_drawing() -> None:
    """Have the driver start on all that is queued, and do not wait for it."""
    gl.glFlush()
    # llvmpipe's threads start together, so one that is queued behind this thread would leave a core idle.
    if sys.platform == "linux" and not has_gpu():
        os.sched_yield()


def generate(generator: Callable[[int, object], None]) -> int:
    """One new name from a `glGen...` function."""
    name = gl.GLuint()
    generator(1, name)
    return int(name.value)


def largest_side() -> int:
    limit = gl.GLint()
    gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, limit)
    return int(limit.value)


class Texture:
    """Eight bits a channel, filtered: four channels, or one if `grey`."""

    def __init__(self, *, grey: bool = False) -> None:
        self.id = generate(gl.glGenTextures)
        self.size = (0, 0)
        self._storage, self._channels = (gl.GL_R8, gl.GL_RED) if grey else (gl.GL_RGBA8, gl.GL_RGBA)
        self.bind()
        for name in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_LINEAR)
        for name in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_CLAMP_TO_EDGE)

    def bind(self, unit: int = 0) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)

    def resize(self, size: Size) -> None:
        self.size = size
        self.bind()
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, self._storage, *size, 0, self._channels, gl.GL_UNSIGNED_BYTE, None
        )

    def paste(self, image: Image.Image, x: int, y: int) -> None:
        self.bind()
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, x, y, *image.size, self._channels, gl.GL_UNSIGNED_BYTE, image.tobytes()
        )


class Surface:
    """Something to draw into. This one is the window."""

    def __init__(self) -> None:
        self.framebuffer = 0
        self.size = (0, 0)

    def begin(self, size: Size) -> None:
        """Send drawing here, at this size."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        gl.glViewport(0, 0, *size)
        if size != self.size:
            self.size = size
            self._make_room()

    def copy_to(self, other: "Surface", size: Size) -> None:
        """Stretched to `size`. Drawing then goes on there."""
        other.begin(size)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.framebuffer)
        smoothing = gl.GL_NEAREST if size == self.size else gl.GL_LINEAR
        gl.glBlitFramebuffer(0, 0, *self.size, 0, 0, *size, gl.GL_COLOR_BUFFER_BIT, smoothing)
        Tally.draws += 1

    def read(self) -> Image.Image:
        width, height = self.size
        pixels = (gl.GLubyte * (4 * width * height))()
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.framebuffer)
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", (width, height), bytes(pixels), "raw", "RGBX", 0, -1)

    def _make_room(self) -> None:
        """The window sees to its own."""


class Samples(Surface):
    """A multisampled picture with depth, to be drawn into and then resolved into a `Target`."""

    COUNT = 4  # what every OpenGL 3.3 driver offers

    def __init__(self) -> None:
        super().__init__()
        self.framebuffer = generate(gl.glGenFramebuffers)
        self._colour, self._depth = generate(gl.glGenRenderbuffers), generate(gl.glGenRenderbuffers)

    def fits(self, size: Size) -> bool:
        """Whether the driver has room for it at this size."""
        self.begin(size)
        return bool(gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER) == gl.GL_FRAMEBUFFER_COMPLETE)

    def resolve(self, target: "Target") -> None:
        self.copy_to(target, self.size)

    def _make_room(self) -> None:
        _attach(self._colour, gl.GL_COLOR_ATTACHMENT0, gl.GL_RGBA8, self.size, self.COUNT)
        _attach(self._depth, gl.GL_DEPTH_ATTACHMENT, gl.GL_DEPTH_COMPONENT24, self.size, self.COUNT)


class Target(Surface):
    """A texture that can be drawn into."""

    def __init__(self, *, grey: bool = False, depth: bool = False) -> None:
        super().__init__()
        self.texture = Texture(grey=grey)
        self.framebuffer = generate(gl.glGenFramebuffers)
        self._depth = generate(gl.glGenRenderbuffers) if depth else None

    def copy_to_window(self) -> None:
        self.copy_to(Surface(), self.size)

    def _make_room(self) -> None:
        self.texture.resize(self.size)
        _attach_texture(self.texture, gl.GL_COLOR_ATTACHMENT0)
        if self._depth is not None:
            _attach(self._depth, gl.GL_DEPTH_ATTACHMENT, gl.GL_DEPTH_COMPONENT24, self.size)


class DepthMap(Surface):
    """Depths alone, in a texture that answers whether a point lies behind them."""

    def __init__(self) -> None:
        super().__init__()
        self.texture = Texture()
        self.framebuffer = generate(gl.glGenFramebuffers)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_COMPARE_MODE, gl.GL_COMPARE_REF_TO_TEXTURE)
        for name in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, name, gl.GL_CLAMP_TO_BORDER)
        gl.glTexParameterfv(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_BORDER_COLOR, (gl.GLfloat * 4)(1, 1, 1, 1))

    def _make_room(self) -> None:
        self.texture.bind()
        storage, channels = gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_COMPONENT
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, storage, *self.size, 0, channels, gl.GL_FLOAT, None)
        _attach_texture(self.texture, gl.GL_DEPTH_ATTACHMENT)
        gl.glDrawBuffer(gl.GL_NONE)
        gl.glReadBuffer(gl.GL_NONE)


def _attach(renderbuffer: int, attachment: int, storage: int, size: Size, samples: int = 0) -> None:
    gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
    gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, storage, *size)
    gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, renderbuffer)


def _attach_texture(texture: Texture, attachment: int) -> None:
    gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, attachment, gl.GL_TEXTURE_2D, texture.id, 0)

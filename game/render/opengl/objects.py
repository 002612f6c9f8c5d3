"""Textures, and the framebuffers that draw into them. They last as long as their context."""

from collections.abc import Callable

from PIL import Image
from pyglet import gl

Size = tuple[int, int]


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

    def bind(self) -> None:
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


class Samples:
    """A multisampled picture with depth, to be drawn into and then resolved into a `Target`."""

    COUNT = 4  # what every OpenGL 3.3 driver offers

    def __init__(self) -> None:
        self._size = (0, 0)
        self._framebuffer = generate(gl.glGenFramebuffers)
        self._colour, self._depth = generate(gl.glGenRenderbuffers), generate(gl.glGenRenderbuffers)

    def fits(self, size: Size) -> bool:
        """Whether the driver has room for it at this size."""
        self.begin(size)
        return bool(gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER) == gl.GL_FRAMEBUFFER_COMPLETE)

    def begin(self, size: Size) -> None:
        _draw_into(self._framebuffer, size)
        if size != self._size:
            self._size = size
            _attach(self._colour, gl.GL_COLOR_ATTACHMENT0, gl.GL_RGBA8, size, self.COUNT)
            _attach(self._depth, gl.GL_DEPTH_ATTACHMENT, gl.GL_DEPTH_COMPONENT24, size, self.COUNT)

    def resolve(self, target: "Target") -> None:
        target.begin(self._size)
        _copy_from(self._framebuffer, self._size)


class Target:
    """A texture that can be drawn into."""

    def __init__(self, *, grey: bool = False, depth: bool = False) -> None:
        self.texture = Texture(grey=grey)
        self._framebuffer = generate(gl.glGenFramebuffers)
        self._depth = generate(gl.glGenRenderbuffers) if depth else None

    def begin(self, size: Size) -> None:
        """Send drawing here, at this size."""
        _draw_into(self._framebuffer, size)
        if size == self.texture.size:
            return
        self.texture.resize(size)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.texture.id, 0
        )
        if self._depth is not None:
            _attach(self._depth, gl.GL_DEPTH_ATTACHMENT, gl.GL_DEPTH_COMPONENT24, size)

    def copy_to_window(self) -> None:
        _draw_into(0, self.texture.size)
        _copy_from(self._framebuffer, self.texture.size)

    def read(self) -> Image.Image:
        width, height = self.texture.size
        pixels = (gl.GLubyte * (4 * width * height))()
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", (width, height), bytes(pixels), "raw", "RGBX", 0, -1)


def _draw_into(framebuffer: int, size: Size) -> None:
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glViewport(0, 0, *size)


def _attach(renderbuffer: int, attachment: int, storage: int, size: Size, samples: int = 0) -> None:
    gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
    gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, storage, *size)
    gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, renderbuffer)


def _copy_from(framebuffer: int, size: Size) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, framebuffer)
    gl.glBlitFramebuffer(0, 0, *size, 0, 0, *size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

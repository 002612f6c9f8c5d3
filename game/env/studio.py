"""The one hidden OpenGL context that all the environments of a process draw in."""

import contextlib
import sys
from collections.abc import Iterator
from typing import ClassVar

from PIL import Image

from game.app import graphics
from game.render.overlay import Overlay
from game.render.scene import Scene


class Studio:
    """It opens for its first tenant and closes after its last."""

    _open: ClassVar["Studio | None"] = None

    def __init__(self) -> None:
        self._tenants = 0
        with _keeping_the_callers_context():
            self._window = graphics.open_hidden_context()
            from game.render.opengl.renderer import Renderer  # only once pyglet has its options

            self._renderer = Renderer(multisample=False)

    @classmethod
    def rent(cls) -> "Studio":
        """Raises UserError if there is no OpenGL 3.3."""
        studio = cls._open = cls._open or cls()
        studio._tenants += 1
        return studio

    def draw(self, scene: Scene, overlay: Overlay) -> Image.Image:
        with _keeping_the_callers_context():
            self._window.switch_to()
            self._renderer.draw(scene, overlay)
            return self._renderer.image()

    def leave(self) -> None:
        self._tenants -= 1
        if not self._tenants:
            Studio._open = None
            with _keeping_the_callers_context(unless=self._window.context):
                self._window.switch_to()
                del self._renderer
                self._window.close()


@contextlib.contextmanager
def _keeping_the_callers_context(unless: object = None) -> Iterator[None]:
    """The program may have a pyglet window of its own, and go on drawing in it."""
    context = getattr(sys.modules.get("pyglet.gl"), "current_context", None)
    try:
        yield
    finally:
        if context is not None and context is not unless:
            context.set_current()

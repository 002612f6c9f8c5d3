"""A frame, from its description to its pixels."""

from PIL import Image
from pyglet import gl

from game.engine.errors import UserError
from game.render.opengl.objects import Samples, Target, largest_side
from game.render.opengl.overlay_pass import OverlayPass
from game.render.opengl.scene_pass import ScenePass
from game.render.opengl.uniforms import FrameUniforms
from game.render.overlay import Overlay
from game.render.scene import Scene

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


def has_gpu() -> bool:
    name = gl.gl_info.get_renderer().lower()
    return not any(software in name for software in SOFTWARE_RENDERERS)


class Renderer:
    """Draws off screen, so that a window and a screenshot get the very same picture.

    Multisampling costs a software renderer more than all the rest; without it, outlines grow fins.
    """

    def __init__(self, *, multisample: bool) -> None:
        self._samples = Samples() if multisample else None
        self._picture = Target(depth=not multisample)
        self._uniforms = FrameUniforms()
        self._scene_pass = ScenePass()
        self._overlay_pass = OverlayPass()

    def draw(self, scene: Scene, overlay: Overlay) -> None:
        """The overlay sets the picture's size."""
        if max(overlay.size) > largest_side():
            raise UserError(f"This graphics driver draws at most {largest_side()} pixels a side.")
        if self._samples and not self._samples.fits(overlay.size):
            self._samples, self._picture = None, Target(depth=True)
        self._uniforms.upload(scene, overlay.size)
        self._scene_pass.draw(scene, self._samples or self._picture, overlay.size)
        if self._samples:
            self._samples.resolve(self._picture)
        self._overlay_pass.draw(overlay, self._picture)

    def show(self) -> None:
        """Copy the picture to the window's back buffer."""
        self._picture.copy_to_window()

    def image(self) -> Image.Image:
        return self._picture.read()

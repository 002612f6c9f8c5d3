"""A frame, from its description to its pixels."""

from functools import cache, cached_property

from PIL import Image
from pyglet import gl

from game.engine.errors import UserError
from game.render.opengl.bloom_pass import BloomPass
from game.render.opengl.objects import Samples, Size, Surface, Tally, Target, largest_side
from game.render.opengl.overlay_pass import OverlayPass
from game.render.opengl.scene_pass import ScenePass
from game.render.opengl.uniforms import FrameUniforms
from game.render.overlay import Overlay
from game.render.quality import MEDIUM, Level
from game.render.scene import Scene

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


def has_gpu() -> bool:
    name = gl.gl_info.get_renderer().lower()
    return not any(software in name for software in SOFTWARE_RENDERERS)


class Renderer:
    """`level` and `scale` may change between frames. `multisample` overrides the first level's."""

    def __init__(self, level: Level = MEDIUM, *, multisample: bool | None = None) -> None:
        self.level = level if multisample is None else level._replace(multisample=multisample)
        self.scale = 1.0
        """The scene's width as a share of the picture's. The overlay always has every pixel."""
        self.draw_calls = 0
        """Of the latest frame, copies between framebuffers included."""
        self._window, self._picture, self._scene = Surface(), Target(depth=True), Target(depth=True)
        self._samples = Samples()
        self._uniforms = FrameUniforms()
        self._scene_pass_at = cache(ScenePass)
        self._overlay_pass = OverlayPass()

    def draw(self, scene: Scene, overlay: Overlay) -> None:
        """Off screen, for `image` or `show`. The overlay sets the picture's size."""
        self._draw(scene, overlay, self._picture)

    def present(self, scene: Scene, overlay: Overlay) -> None:
        """Straight into the window's back buffer, which spares a copy. The window needs a depth buffer."""
        self._draw(scene, overlay, self._window)

    def show(self) -> None:
        """Copy the picture to the window's back buffer."""
        self._picture.copy_to_window()

    def image(self) -> Image.Image:
        return self._picture.read()

    def finish(self) -> None:
        """Wait until all that was asked for has been drawn."""
        gl.glFinish()

    def _draw(self, scene: Scene, overlay: Overlay, surface: Surface) -> None:
        if max(overlay.size) > largest_side():
            raise UserError(f"This graphics driver draws at most {largest_side()} pixels a side.")
        drawn_before = Tally.draws
        width, height = (max(1, round(side * self.scale)) for side in overlay.size)
        self._uniforms.upload(scene, (width, height), overlay.size)
        if (width, height) == overlay.size and not (self.level.multisample or self.level.bloom):
            self._scene_pass_at(self.level).draw(scene, surface, overlay.size)
        else:
            self._draw_scene_apart(scene, (width, height))
            self._scene.copy_to(surface, overlay.size)
        self._overlay_pass.draw(overlay, surface)
        self.draw_calls = Tally.draws - drawn_before

    def _draw_scene_apart(self, scene: Scene, size: Size) -> None:
        multisample = self.level.multisample and self._samples.fits(size)
        self._scene_pass_at(self.level).draw(scene, self._samples if multisample else self._scene, size)
        if multisample:
            self._samples.resolve(self._scene)
        if self.level.bloom:
            self._bloom_pass.draw(self._scene)

    @cached_property
    def _bloom_pass(self) -> BloomPass:
        return BloomPass()

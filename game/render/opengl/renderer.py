"""A frame, from its description to its pixels."""

from functools import cache, cached_property, partial
from typing import NamedTuple

from PIL import Image
from pyglet import gl

from game.engine.errors import UserError
from game.render.opengl.bloom_pass import BloomPass
from game.render.opengl.objects import (
    SOFTWARE_RENDERERS,
    Samples,
    Size,
    Surface,
    Tally,
    Target,
    has_gpu,
    largest_side,
    start_drawing,
)
from game.render.opengl.overlay_pass import OverlayPass
from game.render.opengl.scene_pass import Prepared, ScenePass
from game.render.opengl.uniforms import FrameUniforms
from game.render.overlay import Overlay, Still
from game.render.quality import MEDIUM, Level
from game.render.scene import Scene

__all__ = ["SOFTWARE_RENDERERS", "Renderer", "has_gpu"]


class _Ahead(NamedTuple):
    """A scene that was prepared during the last frame, and the size, level and scale it was meant for."""

    scene: Scene
    settings: tuple[Size, Level, float]
    prepared: Prepared


class Renderer:
    """`level` and `scale` may change between frames. `multisample` overrides the first level's."""

    def __init__(self, level: Level = MEDIUM, *, multisample: bool | None = None) -> None:
        self.level = level if multisample is None else level._replace(multisample=multisample)
        self.scale = 1.0
        """The scene's width as a share of the picture's. The overlay always has every pixel."""
        self._drawn_before = 0
        self.draw_calls = 0
        """Of the latest frame, copies between framebuffers included."""
        self._window, self._picture, self._scene = Surface(), Target(depth=True), Target(depth=True)
        self._samples = Samples()
        self._uniforms = FrameUniforms()
        self._scene_pass_at = cache(ScenePass)
        self._overlay_pass = OverlayPass()
        self._ahead: _Ahead | None = None

    def draw(self, scene: Scene, overlay: Overlay) -> None:
        """Off screen, for `image` or `show`. The overlay sets the picture's size."""
        self._draw_scene(scene, overlay.size, self._picture)
        self._draw_overlay(overlay, self._picture)

    def begin_frame(self, scene: Scene, size: Size) -> None:
        """Start drawing straight into the window, which spares a copy. It must have a depth buffer."""
        self._draw_scene(scene, size, self._window)

    def finish_frame(self, overlay: Overlay, coming: tuple[Scene, Size] | None = None) -> None:
        """Add the overlay, whose panels must wait for the scene, and return when all is drawn.

        If it is told what `begin_frame` gets next, it prepares that while it waits.
        """
        self._draw_overlay(overlay, self._window)
        if coming:
            scene, size = coming
            gl.glFlush()
            self._ahead = _Ahead(scene, (size, self.level, self.scale), self._prepare(scene, size))
        gl.glFinish()

    def wait_for_window(self) -> None:
        """After a flip, return when the window can be drawn into again."""
        self._window.begin(self._window.size)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glFinish()

    def show(self) -> None:
        """Copy the picture to the window's back buffer."""
        self._picture.copy_to_window()

    def image(self) -> Image.Image:
        return self._picture.read()

    def _prepare(self, scene: Scene, size: Size) -> Prepared:
        if max(size) > largest_side():
            raise UserError(f"This graphics driver draws at most {largest_side()} pixels a side.")
        self._drawn_before = Tally.draws
        self._uniforms.upload(scene, self._scaled(size), size, shadow_map=self.level.shadow_map)
        return self._scene_pass_at(self.level).prepare(scene, self._scaled(size))

    def _scaled(self, size: Size) -> Size:
        return max(1, round(size[0] * self.scale)), max(1, round(size[1] * self.scale))

    def _draw_scene(self, scene: Scene, size: Size, surface: Surface) -> None:
        ahead, self._ahead = self._ahead, None
        if ahead and ahead.scene is scene and ahead.settings == (size, self.level, self.scale):
            prepared = ahead.prepared
        else:
            prepared = self._prepare(scene, size)
        if self._scaled(size) == size and not (self.level.multisample or self.level.bloom):
            self._scene_pass_at(self.level).draw(scene, surface, size, prepared)
        else:
            self._draw_scene_apart(scene, surface, size, prepared)
        start_drawing()

    def _draw_overlay(self, overlay: Overlay, surface: Surface) -> None:
        if overlay.pictures:
            self._overlay_pass.pictures.hold(overlay.pictures, partial(self._photograph, overlay.size))
            surface.begin(overlay.size)
        self._overlay_pass.draw(overlay, surface)
        self.draw_calls = Tally.draws - self._drawn_before

    def _photograph(self, overlay_size: Size, still: Still, size: Size) -> Image.Image:
        """The frame's scene is finished by now, so its target and uniforms are free."""
        scene, level = still.scene(size[0] / size[1]), MEDIUM if self.level.shadow_map else self.level
        self._uniforms.upload(scene, size, overlay_size, shadow_map=False)
        self._scene_pass_at(level).draw(scene, self._scene, size)
        return self._scene.read()

    def _draw_scene_apart(self, scene: Scene, surface: Surface, size: Size, prepared: Prepared) -> None:
        scaled = self._scaled(size)
        multisample = self.level.multisample and self._samples.fits(scaled)
        target = self._samples if multisample else self._scene
        self._scene_pass_at(self.level).draw(scene, target, scaled, prepared)
        if multisample:
            self._samples.resolve(self._scene)
        if self.level.bloom:
            surface.begin(size)
            self._bloom_pass.draw(self._scene, surface)
        else:
            self._scene.copy_to(surface, size)

    @cached_property
    def _bloom_pass(self) -> BloomPass:
        return BloomPass()

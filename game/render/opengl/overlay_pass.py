"""Draws an `Overlay` on top of the finished scene."""

from collections.abc import Iterator
from functools import cached_property

from pyglet import gl

from game.render import meshes
from game.render.opengl.atlas import Atlas
from game.render.opengl.batch import Batch
from game.render.opengl.objects import Surface, Target, Texture
from game.render.opengl.picture_pass import PicturePass
from game.render.opengl.program import Program
from game.render.overlay import SHAPE_ATTRIBUTES, TEXT_ATTRIBUTES, Overlay

BLUR_SHRINK = 8  # layout units to a pixel of the blurred copy
BLUR_STEPS = (0.5, 1.5)  # in those pixels, one for each pass


class OverlayPass:
    def __init__(self) -> None:
        quad = meshes.strip(1)
        self._blur = Batch(Program("blur", "blur"), quad, ("steps",))
        self._panels = Batch(Program("shape", "panel"), quad, SHAPE_ATTRIBUTES)
        self._shapes = Batch(Program("shape", "shape"), quad, SHAPE_ATTRIBUTES)
        self._labels = Batch(Program("text", "text"), quad, TEXT_ATTRIBUTES)
        self._shrunk = Target()
        self._blur_targets = (Target(), Target())
        self._atlas = Atlas()

    @cached_property
    def pictures(self) -> PicturePass:
        """Only menus need it, so the launch does not wait for it."""
        return PicturePass()

    def draw(self, overlay: Overlay, target: Surface) -> None:
        self._atlas.hold(
            [*(label.lettering for label in overlay.labels), *(icon[0] for icon in overlay.stencils)]
        )
        if overlay.panels:
            blurred = self._blur_behind_panels(overlay, target)
            target.begin(overlay.size)
            blurred.bind()
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._panels.draw(overlay.panels)
        if overlay.pictures:
            self.pictures.draw(overlay.pictures)
        self._shapes.draw(overlay.shapes)
        self._atlas.texture.bind()
        self._labels.draw(list(self._inked_rows(overlay)))

    def _inked_rows(self, overlay: Overlay) -> Iterator[tuple[float, ...]]:
        regions = self._atlas.regions
        for stencil, box, ink in overlay.stencils:
            if stencil in regions:
                yield (*box, *regions[stencil], *ink, *ink)
        for line, (x, y, width, height), ink, end, _, shown in overlay.labels:
            if line in regions:
                left, top, across, down = regions[line]
                yield (x, y, width * shown, height, left, top, across * shown, down, *ink, *end)

    def _blur_behind_panels(self, overlay: Overlay, scene: Surface) -> Texture:
        shrink = max(4.0, BLUR_SHRINK * overlay.scale)
        width, height = (max(1, round(side / shrink)) for side in overlay.size)
        margin = 4  # as far as all the passes together read
        top = min(y for _, y, *_ in overlay.panels) / shrink - margin
        bottom = max(y + tall for _, y, _, tall, *_ in overlay.panels) / shrink + margin
        gl.glDisable(gl.GL_BLEND)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        band = (0, round(height - bottom), width, round(bottom - top))
        gl.glScissor(*(2 * edge for edge in band))
        scene.copy_to(self._shrunk, (2 * width, 2 * height))
        gl.glScissor(*band)
        picture = self._shrunk.texture
        for target, step in zip(self._blur_targets, BLUR_STEPS, strict=True):
            target.begin((width, height))
            picture.bind()
            self._blur.draw([(step / width, step / height, step / width, -step / height)])
            picture = target.texture
        gl.glDisable(gl.GL_SCISSOR_TEST)
        return picture

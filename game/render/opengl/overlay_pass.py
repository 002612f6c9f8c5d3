"""Draws an `Overlay` on top of the finished scene."""

import itertools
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
BLUR_REACH = 4  # as far as all the passes together read


class OverlayPass:
    def __init__(self) -> None:
        quad = meshes.strip(1)
        self._blur = Batch(Program("blur", "blur"), quad, ("steps", "area"))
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
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)  # the shaders premultiply, which is faster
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
        areas = _areas_to_blur(overlay, shrink)
        gl.glDisable(gl.GL_BLEND)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for left, top, right, bottom in areas:
            gl.glScissor(2 * left, 2 * (height - bottom), 2 * (right - left), 2 * (bottom - top))
            scene.copy_to(self._shrunk, (2 * width, 2 * height))
        gl.glDisable(gl.GL_SCISSOR_TEST)
        shares = [(x / width, 1 - y / height, far / width, 1 - low / height) for x, y, far, low in areas]
        picture = self._shrunk.texture
        for target, step in zip(self._blur_targets, BLUR_STEPS, strict=True):
            target.begin((width, height))
            picture.bind()
            steps = (step / width, step / height, step / width, -step / height)
            self._blur.draw([(*steps, *area) for area in shares])
            picture = target.texture
        return picture


def _areas_to_blur(overlay: Overlay, shrink: float) -> list[tuple[int, int, int, int]]:
    """The left, top, right and bottom of the panels above the widest gap between them, and of those below."""
    boxes = sorted((y, y + height, x, x + width) for x, y, width, height, *_ in overlay.panels)
    reached = itertools.accumulate((bottom for _, bottom, _, _ in boxes), max)
    gaps = [0.0, *(box[0] - bottom for box, bottom in zip(boxes[1:], reached, strict=False))]
    split = gaps.index(max(gaps)) if max(gaps) > 2 * BLUR_REACH * shrink else 0
    areas = []
    for group in filter(None, (boxes[:split], boxes[split:])):
        tops, bottoms, lefts, rights = zip(*group, strict=True)
        left, top = (round(min(edges) / shrink) - BLUR_REACH for edges in (lefts, tops))
        right, bottom = (round(max(edges) / shrink) + BLUR_REACH for edges in (rights, bottoms))
        areas.append((left, top, right, bottom))
    return areas

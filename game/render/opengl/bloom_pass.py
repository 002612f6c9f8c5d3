"""Lets the brightest parts of a picture spill their light over the rest."""

from pyglet import gl

from game.render import meshes
from game.render.opengl.batch import Batch
from game.render.opengl.objects import Surface, Target, Texture
from game.render.opengl.program import PICTURE_UNITS, Program

HEIGHTS = (180, 72, 30)  # of the copies, in pixels, so that it spreads as far in any window
WIDER = 0.6  # the share of each copy that comes from the smaller one
WHOLE = (0, 0, 1, 1)


class BloomPass:
    def __init__(self) -> None:
        self._glare, self._blur, self._sum, self._merge = (
            Batch(Program("blur", name), meshes.strip(1), ("steps", "area"))
            for name in ("bloom", "blur", "bloom_sum", "bloom_merge")
        )
        self._copies = [Target() for _ in HEIGHTS]
        self._bloom = Target()

    def draw(self, picture: Target, into: Surface | None = None) -> None:
        """The result fills the surface `into`, or else goes back into the picture."""
        aspect = min(4.0, picture.size[0] / picture.size[1])
        gl.glDisable(gl.GL_BLEND)
        source = picture.texture
        for copy, height in zip(self._copies, HEIGHTS, strict=True):
            copy.begin((max(1, round(height * aspect)), height))
            across, up = 1.2 / source.size[0], 1.2 / source.size[1]
            _draw(self._glare if source is picture.texture else self._blur, (across, up, across, -up), source)
            source = copy.texture
        # Summed and smoothed while it is small, it takes one read at full size.
        self._bloom.begin(self._copies[0].size)
        _draw(self._sum, (WIDER, 0, 0, 0), *(copy.texture for copy in self._copies))
        if into:
            into.begin(into.size)
            _draw(self._merge, (0, 0, 0, 0), self._bloom.texture, picture.texture)
        else:
            picture.begin(picture.size)
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_COLOR)
            _draw(self._blur, (0, 0, 0, 0), self._bloom.texture)


def _draw(batch: Batch, steps: tuple[float, ...], *pictures: Texture) -> None:
    for picture, unit in zip(pictures, PICTURE_UNITS.values(), strict=False):
        picture.bind(unit)
    batch.draw([(*steps, *WHOLE)])

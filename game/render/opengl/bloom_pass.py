"""Lets the brightest parts of a picture spill their light over the rest."""

from pyglet import gl

from game.render import meshes
from game.render.opengl.batch import Batch
from game.render.opengl.objects import Surface, Target, Texture
from game.render.opengl.program import SECOND_UNIT, Program

HEIGHTS = (180, 72, 30)  # of the copies, in pixels, so that it spreads as far in any window
WIDER = 0.6  # the share of each copy that comes from the smaller one


class BloomPass:
    def __init__(self) -> None:
        self._glare, self._blur, self._merge = (
            Batch(Program("blur", name), meshes.strip(1), ("steps", "area"))
            for name in ("bloom", "blur", "merge")
        )
        self._copies = [Target() for _ in HEIGHTS]
        self._smoothed = Target()

    def draw(self, picture: Target, into: Surface | None = None) -> None:
        """The result goes back into the picture, or else fills the surface `into`."""
        aspect = min(4.0, picture.size[0] / picture.size[1])
        gl.glDisable(gl.GL_BLEND)
        source = picture.texture
        for copy, height in zip(self._copies, HEIGHTS, strict=True):
            copy.begin((max(1, round(height * aspect)), height))
            _spread(self._glare if source is picture.texture else self._blur, source, 1.2)
            source = copy.texture

        gl.glEnable(gl.GL_BLEND)
        gl.glBlendColor(WIDER, WIDER, WIDER, 1)
        for copy in reversed(self._copies[:-1]):
            copy.begin(copy.size)
            gl.glBlendFunc(gl.GL_CONSTANT_COLOR, gl.GL_ONE_MINUS_CONSTANT_COLOR)
            _spread(self._blur, source, 1.0)
            source = copy.texture
        if into is None:
            picture.begin(picture.size)
            gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_COLOR)
            _spread(self._blur, source, 1.0)
            return
        # Smoothed while it is small, it takes one read at full size instead of four.
        gl.glDisable(gl.GL_BLEND)
        self._smoothed.begin(source.size)
        _spread(self._blur, source, 1.0)
        into.begin(into.size)
        picture.texture.bind(SECOND_UNIT)
        _spread(self._merge, self._smoothed.texture, 0.0)


def _spread(batch: Batch, source: Texture, pixels: float) -> None:
    across, up = pixels / source.size[0], pixels / source.size[1]
    source.bind()
    batch.draw([(across, up, across, -up, 0, 0, 1, 1)])

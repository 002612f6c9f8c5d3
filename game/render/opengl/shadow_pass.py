"""Draws the shadows of a scene's solids into maps, for its surfaces to read."""

from functools import cache

from pyglet import gl

from game.render import meshes
from game.render.opengl.batch import Batch
from game.render.opengl.objects import DepthMap, Size, Target, has_gpu
from game.render.opengl.program import DEPTHS_UNIT, Program
from game.render.solids import ATTRIBUTES, Solids

SOFT_MAP_SIZE = (256, 256)
DEPTH_MAP_SIZE = (2048, 2048)


class SoftShadows:
    """Each solid as a blurred capsule, on a map of the floor."""

    def __init__(self) -> None:
        self._map = Target(grey=True)
        self._in_software = not has_gpu()
        self._capsules = Batch(Program("shadow", "shadow"), meshes.strip(1), ATTRIBUTES)

    def draw(self, solids: Solids, picture: Size = SOFT_MAP_SIZE) -> None:
        """The map is no finer than the `picture` could show."""
        # Queued behind other work, the map would seem busy to llvmpipe, which would then wait for the
        # whole floor before it read it.
        if self._in_software:
            gl.glFinish()
        side = min(*SOFT_MAP_SIZE, max(picture))
        self._map.begin((side, side))
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendEquation(gl.GL_MAX)  # where shadows overlap they are no darker
        self._capsules.draw(solids.everything)
        gl.glBlendEquation(gl.GL_FUNC_ADD)
        gl.glDisable(gl.GL_BLEND)
        self.bind()

    def bind(self) -> None:
        self._map.texture.bind()


class ShadowMap:
    """The solids' depths, as the key light sees them."""

    def __init__(self) -> None:
        self._map = DepthMap()
        program = Program("depth", "depth", "LIGHT_PER_PIXEL")
        self._casters = cache(lambda family: Batch(program, meshes.faces(family), ATTRIBUTES))

    def draw(self, solids: Solids) -> None:
        self._map.begin(DEPTH_MAP_SIZE)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthMask(True)
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        for family, rows in solids.by_family.items():
            self._casters(family).draw(rows)
        gl.glDisable(gl.GL_DEPTH_TEST)
        self._map.texture.bind(DEPTHS_UNIT)

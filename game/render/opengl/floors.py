"""Two ways to draw a scene's round floors with their shadows."""

from pyglet import gl

from game.render import meshes
from game.render.opengl.batch import Batch
from game.render.opengl.program import Program
from game.render.scene import SOLID_ATTRIBUTES, Scene
from game.render.shadows import casters, shaded_patches
from game.render.solids import ATTRIBUTES, Solids

DIAL_SIDES, DIAL_BANDS = 48, (2, 6, 1)


class FineFloors:
    """Lit at every pixel."""

    def __init__(self, *defines: str) -> None:
        self._faces = Batch(Program("solid", "floor", *defines), meshes.faces("drum"), ATTRIBUTES)
        self._fins = Batch(Program("edge", "floor", *defines), meshes.fins("drum"), ATTRIBUTES)

    def draw(self, scene: Scene, solids: Solids) -> None:
        self._faces.draw([(*floor, *meshes.Cut().row()) for floor in scene.floors])

    def draw_outlines(self, scene: Scene) -> None:
        self._fins.draw([(*floor, *meshes.Cut().row()) for floor in scene.floors])


class ShadowPatches:
    """Darkens whatever has been drawn at Y = 0. Texture reads are dear, so it covers only the shadows."""

    def __init__(self, *defines: str) -> None:
        self._patches = Batch(Program("patch", "patch", *defines), meshes.strip(1), ("bounds",))

    def draw(self, scene: Scene, solids: Solids) -> None:
        gl.glEnable(gl.GL_BLEND)
        gl.glDepthMask(False)
        gl.glDepthFunc(gl.GL_GEQUAL)
        gl.glDisable(gl.GL_CULL_FACE)
        self._patches.draw(shaded_patches(casters(solids.everything), scene.environment))
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDepthMask(True)
        gl.glDisable(gl.GL_BLEND)


class QuickFloors:
    """Lit at the vertices, with the shadows laid over them."""

    def __init__(self) -> None:
        self._dials = Batch(Program("dial", "dial"), meshes.dial(DIAL_SIDES, DIAL_BANDS), SOLID_ATTRIBUTES)
        self._shadows = ShadowPatches()

    def draw(self, scene: Scene, solids: Solids) -> None:
        self._dials.draw(scene.floors)
        self._shadows.draw(scene, solids)

    def draw_outlines(self, scene: Scene) -> None:
        """They go without."""

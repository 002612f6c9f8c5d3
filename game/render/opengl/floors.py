"""Two ways to draw a scene's round floors, and the shadows that are laid over either."""

from functools import cache

from pyglet import gl

from game.render import meshes
from game.render.opengl.batch import Batch, Rows
from game.render.opengl.program import Program
from game.render.scene import SOLID_ATTRIBUTES, Scene
from game.render.shadows import shaded_patches
from game.render.solids import ATTRIBUTES, Solids

DIAL_SIDES, DIAL_BANDS = 48, (2, 6, 1)


class Floors:
    def __init__(self, *defines: str) -> None:
        self._patches = Batch(Program("patch", "patch", *defines), meshes.strip(1), ("bounds",))

    def draw(self, scene: Scene, solids: Solids) -> None:
        """This is kept for programs written against 0.1. `ScenePass` draws its models between the two."""
        self.draw_faces(scene)
        self.draw_shadows(shaded_patches(solids.everything, scene.environment))

    def draw_faces(self, scene: Scene) -> None:
        raise NotImplementedError

    def draw_shadows(self, patches: Rows) -> None:
        """Darken whatever has been drawn at Y = 0. Texture reads are slow, so it covers only the shadows."""
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ZERO, gl.GL_SRC_COLOR)
        gl.glDepthMask(False)
        gl.glDepthFunc(gl.GL_GEQUAL)
        self._patches.draw(patches)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)

    def draw_outlines(self, scene: Scene) -> None:
        """Smooth the rims, if this kind of floor does."""


class FineFloors(Floors):
    """Lit at every pixel."""

    def __init__(self, *defines: str) -> None:
        super().__init__(*defines)
        program = Program("solid", "floor", *defines)
        self._faces_with = cache(lambda hole: Batch(program, meshes.floor(hole), ATTRIBUTES))
        self._fins = Batch(Program("edge", "floor", *defines), meshes.fins("drum"), ATTRIBUTES)

    def draw_faces(self, scene: Scene) -> None:
        for floor in scene.floors:
            *_, radius, hidden = floor
            share = min(0.9, hidden / radius) if hidden > 0 and radius > 0 else 0.0
            hole = int(share * 20) / 20  # in steps, since each has a mesh of its own
            self._faces_with(hole).draw([(*floor, *meshes.Cut().row())])

    def draw_outlines(self, scene: Scene) -> None:
        self._fins.draw([(*floor, *meshes.Cut().row()) for floor in scene.floors])


class QuickFloors(Floors):
    """Lit at the vertices."""

    def __init__(self) -> None:
        super().__init__()
        self._dials = Batch(Program("dial", "dial"), meshes.dial(DIAL_SIDES, DIAL_BANDS), SOLID_ATTRIBUTES)

    def draw_faces(self, scene: Scene) -> None:
        self._dials.draw(scene.floors)

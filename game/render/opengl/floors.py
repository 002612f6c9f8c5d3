"""Three ways to draw a scene's round floors, and the shadows that are laid over any of them."""

from functools import cache

from pyglet import gl

from game.render import meshes
from game.render.opengl.batch import Batch, Rows
from game.render.opengl.program import Program
from game.render.scene import SOLID_ATTRIBUTES, Row, Scene
from game.render.shadows import shaded_patches
from game.render.solids import ATTRIBUTES, Solids

DIAL_SIDES, DIAL_BANDS = 48, (2, 6, 1)
FINE_SIDES, FINE_RINGS = 48, 7
INLAY_MARGIN = 0.2  # units round the inlay, where its glow falls off too fast for the fine mesh
PLATES_WIDTH = (2.0, 5.5)  # units; on less the fine mesh saves nothing, and on more a pool of light shows it
WIDEST_FLOOR = 8.0  # its radius; likewise
LOWEST_LIGHT, FAINT = 0.7, 1.0  # a lower light shows it too, unless its channels add up to no more than this


class Floors:
    def __init__(self, *defines: str) -> None:
        self._patches = Batch(Program("patch", "patch", *defines), meshes.strip(1), ("bounds",))

    def draw(self, scene: Scene, solids: Solids) -> None:
        """This is kept for programs written against 0.1. `ScenePass` draws its models between the two."""
        self.draw_faces(scene)
        self.draw_shadows(shaded_patches(solids.everything, scene.environment))

    def draw_faces(self, scene: Scene, coarseness: int = 1) -> None:
        """A kind of floor may use fewer sides in a small picture. See `meshes.coarseness`."""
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
        self._program = Program("solid", "floor", *defines)
        self._faces_with = cache(lambda hole: Batch(self._program, meshes.floor(hole), ATTRIBUTES))
        self._fins = Batch(Program("edge", "floor", *defines), meshes.fins("drum"), ATTRIBUTES)

    def draw_faces(self, scene: Scene, coarseness: int = 1) -> None:
        for floor in scene.floors:
            self._draw_face(floor)

    def draw_outlines(self, scene: Scene) -> None:
        self._fins.draw([_as_solid(floor) for floor in scene.floors])

    def _draw_face(self, floor: Row) -> None:
        *_, radius, hidden = floor
        share = min(0.9, hidden / radius) if hidden > 0 and radius > 0 else 0.0
        hole = int(share * 20) / 20  # in steps, since each has a mesh of its own
        self._faces_with(hole).draw([_as_solid(floor)])


class FineDials(FineFloors):
    """For a software renderer: where the mesh would hardly show, the plates are lit at its vertices."""

    def __init__(self, *defines: str) -> None:
        super().__init__(*defines)
        dial = meshes.dial(FINE_SIDES, (FINE_RINGS,))
        self._plates = Batch(Program("fine_dial", "fine_dial"), dial, SOLID_ATTRIBUTES)
        self._rims = Batch(self._program, meshes.rim(FINE_SIDES), ATTRIBUTES)
        self._middles = Batch(self._program, meshes.lid(FINE_SIDES), ATTRIBUTES)

    def draw_faces(self, scene: Scene, coarseness: int = 1) -> None:
        has_low_light = any(each.at[1] < LOWEST_LIGHT and sum(each.colour) > FAINT for each in scene.lights)
        for floor in scene.floors:
            *_, inlay, _, radius, hidden = floor
            middle = inlay + INLAY_MARGIN
            fits = radius <= WIDEST_FLOOR and PLATES_WIDTH[0] <= radius - middle <= PLATES_WIDTH[1]
            if fits and not (hidden or has_low_light):
                self._plates.draw([(*floor[:-1], middle)])
                self._rims.draw([_as_solid(floor)])
                self._middles.draw([_as_solid(_narrowed(floor, middle / meshes.DRUM_TOP))])
            else:
                self._draw_face(floor)


class QuickFloors(Floors):
    """Lit at the vertices."""

    def __init__(self) -> None:
        super().__init__()
        program = Program("dial", "dial")
        self._dials_of = cache(lambda sides: Batch(program, meshes.dial(sides, DIAL_BANDS), SOLID_ATTRIBUTES))

    def draw_faces(self, scene: Scene, coarseness: int = 1) -> None:
        self._dials_of(DIAL_SIDES // coarseness).draw(scene.floors)


def _as_solid(floor: Row) -> Row:
    """A row of `ATTRIBUTES`."""
    return (*floor, *meshes.Cut().row())


def _narrowed(floor: Row, radius: float) -> Row:
    """The same floor, cut off at this radius. Only its matrix's X and Z change."""
    return (2 * radius, *floor[1:10], 2 * radius, *floor[11:])

"""Draws a `Scene` at one level of quality: the ground, shadows, solids, then glows and smooth outlines."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from pyglet import gl

from game.render import meshes
from game.render.meshes import Family, Geometry
from game.render.opengl.batch import Batch, Rows
from game.render.opengl.dots import Dots
from game.render.opengl.floors import FineDials, FineFloors, QuickFloors
from game.render.opengl.models import Models
from game.render.opengl.objects import Samples, Size, Surface, has_gpu, start_drawing
from game.render.opengl.program import Program
from game.render.opengl.shadow_pass import ShadowMap, SoftShadows
from game.render.quality import MEDIUM, Level
from game.render.scene import BEAM_ATTRIBUTES, BLOT_ATTRIBUTES, GRID_ATTRIBUTES, RING_ATTRIBUTES, Scene
from game.render.shadows import floor_shadows
from game.render.solids import ATTRIBUTES, Solids, sort_solids
from game.render.vectors import Array

RING_SEGMENTS = 56  # shaders/ring.vert gives a small ring a half or a quarter of these
MANY_SOLIDS = 250  # with fewer, a software renderer is faster if it gets the whole scene at once


class SolidBatches:
    """One program, and a batch for each family that it has been asked to draw."""

    def __init__(self, program: Program, geometry_of: Callable[[Family], Geometry]) -> None:
        self._batch_of = cache(lambda family: Batch(program, geometry_of(family), ATTRIBUTES))

    def draw(self, solids: dict[Family, Array]) -> None:
        for family, rows in solids.items():
            if len(rows):
                self._batch_of(family).draw(rows)


class Prepared(NamedTuple):
    """It is good until the same pass prepares another scene, which redraws the shadow maps."""

    solids: Solids
    patches: Rows


class ScenePass:
    def __init__(self, level: Level = MEDIUM) -> None:
        defines = ["LIGHT_PER_PIXEL"] * level.light_per_pixel + ["SHADOW_MAP"] * level.shadow_map
        defines += ["RELAY"] * (level.light_per_pixel and not has_gpu())
        paint, quad = "solid" if level.light_per_pixel else "painted", meshes.strip(1)
        self._shadow_map = ShadowMap() if level.shadow_map else None
        self._soft_shadows, self._light_per_pixel = SoftShadows(), level.light_per_pixel
        fine_floors = FineFloors if has_gpu() or level.shadow_map else FineDials
        self._floors = fine_floors(*defines) if level.light_per_pixel else QuickFloors()
        self._opaque = SolidBatches(Program("solid", paint, *defines), meshes.faces)
        self._see_through = SolidBatches(Program("solid", paint, "SEE_THROUGH", *defines), meshes.faces)
        self._fins = (
            SolidBatches(Program("edge", "painted", "SEE_THROUGH"), meshes.fins) if level.fins else None
        )
        self._backdrop = Batch(Program("backdrop", "backdrop"), meshes.dial(20, (1,)), GRID_ATTRIBUTES)
        ring = Program("ring", "ring")
        self._rings_of = cache(lambda slices: Batch(ring, meshes.strip(slices), RING_ATTRIBUTES))
        self._beams = Batch(Program("beam", "beam"), quad, BEAM_ATTRIBUTES)

    def prepare(self, scene: Scene, size: Size) -> Prepared:
        """Do ahead of `draw` all that leaves its target alone: sort the solids, and draw the shadow maps."""
        outlines, is_fine = bool(self._fins) and scene.outlines, self._light_per_pixel
        dots = scene.dots and not (is_fine or self._shadow_map)
        solids = sort_solids(scene, size[1], outlines=outlines, distant=is_fine, dots=dots)
        patches: Rows = ()
        if scene.floors or scene.level_ground:
            standing, patches = floor_shadows(solids.everything, scene.environment)
            self._soft_shadows.draw(solids._replace(everything=standing), size)
        if self._shadow_map:
            self._shadow_map.draw(solids)
        return Prepared(solids, patches)

    def draw(self, scene: Scene, target: Surface, size: Size, prepared: Prepared | None = None) -> None:
        solids, patches = prepared or self.prepare(scene, size)
        fins = self._fins if scene.outlines and not isinstance(target, Samples) else None
        coarseness = meshes.coarseness(size[1])
        target.begin(size)
        self._soft_shadows.bind()
        self._draw_ground(scene, solids, patches, coarseness)
        if scene.dots or len(solids.everything) > MANY_SOLIDS:
            start_drawing()  # a software renderer's threads work on that, while this one places vertices
        self._draw_solids(scene, solids)
        if fins:
            self._floors.draw_outlines(scene)
        self._draw_glows(self._rings_of(RING_SEGMENTS // coarseness), scene.rings)
        if fins:  # after the rings, to be smooth against those behind
            gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
            fins.draw(solids.outlined)
        self._draw_glows(self._beams, scene.beams, *scene.beam_arrays)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _draw_ground(self, scene: Scene, solids: Solids, patches: Rows, coarseness: int) -> None:
        gl.glDepthMask(True)
        gl.glClearColor(*scene.environment.background, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_BLEND)
        self._floors.draw_faces(scene, coarseness)
        if scene.models:
            self._models.draw(
                (placed for placed in scene.models if not placed.model.is_see_through), scene.camera
            )
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glDepthMask(False)
        self._floors.draw_shadows(patches)
        if solids.dots is not None:
            self._dots.draw_shadows(solids.dots)
        if any(scene.grid[:3]):
            self._backdrop.draw([scene.grid])
        if zenith := scene.environment.zenith:
            self._sky.draw([(*zenith, 1)])

    def _draw_solids(self, scene: Scene, solids: Solids) -> None:
        gl.glEnable(gl.GL_CULL_FACE)
        if scene.ghosts:
            self._draw_ghosts(np.concatenate(scene.ghosts))
        gl.glDepthMask(True)
        self._opaque.draw(solids.opaque)
        if solids.distant is not None:
            self._distant.draw({"box": solids.distant})
        gl.glDisable(gl.GL_CULL_FACE)
        if solids.dots is not None:
            self._dots.draw(solids.dots)
        gl.glDepthMask(False)
        self._draw_see_through(scene, solids)

    def _draw_ghosts(self, rows: Array) -> None:
        gl.glDepthFunc(gl.GL_GREATER)
        self._opaque.draw({"speck": rows})
        gl.glDepthFunc(gl.GL_LEQUAL)

    def _draw_see_through(self, scene: Scene, solids: Solids) -> None:
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        if scene.blots:
            self._blots.draw(scene.blots)
        gl.glEnable(gl.GL_CULL_FACE)
        if scene.models:
            self._models.draw(
                (placed for placed in scene.models if placed.model.is_see_through), scene.camera
            )
        gl.glDepthMask(True)
        self._see_through.draw(solids.see_through)
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glDepthMask(False)

    def _draw_glows(self, batch: Batch, *rows: Rows) -> None:
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_COLOR)  # adds up toward white, and never clips
        batch.draw(*rows)

    # The duel at `low` needs none of these, so its launch does not wait for them.

    @cached_property
    def _distant(self) -> SolidBatches:
        return SolidBatches(Program("solid", "painted"), meshes.faces)

    @cached_property
    def _dots(self) -> Dots:
        return Dots()

    @cached_property
    def _models(self) -> Models:
        return Models()

    @cached_property
    def _sky(self) -> Batch:
        return Batch(Program("sky", "sky"), meshes.strip(1), ("zenith",))

    @cached_property
    def _blots(self) -> Batch:
        return Batch(Program("blot", "blot"), meshes.strip(1), BLOT_ATTRIBUTES)

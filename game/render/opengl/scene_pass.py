"""Draws a `Scene`: shadows, solids, the backdrop, then glows and smooth outlines."""

from functools import cache

import numpy as np
from pyglet import gl

from game.content.body import MeshName
from game.render import meshes
from game.render.opengl.batch import Batch
from game.render.opengl.objects import Samples, Size, Target
from game.render.opengl.program import Program
from game.render.scene import BEAM_ATTRIBUTES, GRID_ATTRIBUTES, RING_ATTRIBUTES, SOLID_ATTRIBUTES, Row, Scene
from game.render.vectors import Array

SHADOW_MAP_SIZE = (384, 384)
RING_SEGMENTS = 96
GIVES_WAY = 4 * SOLID_ATTRIBUTES.index("glow") + 3  # its column in a solid's row


class ScenePass:
    def __init__(self) -> None:
        quad = meshes.strip(1)
        self._shadow_map = Target(grey=True)
        self._shadows = Batch(Program("shadow", "shadow"), quad, SOLID_ATTRIBUTES)
        self._floors = Batch(Program("solid", "floor"), meshes.faces("drum"), SOLID_ATTRIBUTES)
        self._floor_edges = Batch(Program("edge", "floor"), meshes.fins("drum"), SOLID_ATTRIBUTES)
        self._backdrop = Batch(Program("backdrop", "backdrop"), quad, GRID_ATTRIBUTES)
        self._rings = Batch(Program("ring", "ring"), meshes.strip(RING_SEGMENTS), RING_ATTRIBUTES)
        self._beams = Batch(Program("beam", "beam"), quad, BEAM_ATTRIBUTES)
        faces, edges = Program("solid", "solid"), Program("edge", "solid")
        self._faces = cache(lambda mesh: Batch(faces, meshes.faces(mesh), SOLID_ATTRIBUTES))
        self._edges = cache(lambda mesh: Batch(edges, meshes.fins(mesh), SOLID_ATTRIBUTES))

    def draw(self, scene: Scene, target: Target | Samples, size: Size) -> None:
        solids = {mesh: np.concatenate(rows, dtype=np.float32) for mesh, rows in scene.solids.items()}
        self._draw_shadows(solids)
        target.begin(size)
        self._shadow_map.texture.bind()
        self._draw_surfaces(scene, solids)
        gl.glDepthMask(False)
        fins = scene.outlines and not isinstance(target, Samples)
        if fins:
            self._floor_edges.draw(scene.floors)
        self._draw_glows(self._rings, scene.rings)
        if fins:
            self._draw_outlines(solids)  # after the rings, to be smooth against those behind
        self._draw_glows(self._beams, scene.beams)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def _draw_shadows(self, solids: dict[MeshName, Array]) -> None:
        self._shadow_map.begin(SHADOW_MAP_SIZE)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendEquation(gl.GL_MAX)  # where shadows overlap they are no darker
        if solids:
            self._shadows.draw(np.concatenate(list(solids.values())))
        gl.glBlendEquation(gl.GL_FUNC_ADD)

    def _draw_surfaces(self, scene: Scene, solids: dict[MeshName, Array]) -> None:
        """Near things first, so that a software renderer shades each pixel about once."""
        gl.glDepthMask(True)
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_BLEND)
        for mesh, rows in solids.items():
            self._faces(mesh).draw(rows[rows[:, GIVES_WAY] == 0])
        self._floors.draw(scene.floors)
        self._backdrop.draw([scene.grid])

        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        for mesh, rows in solids.items():
            self._faces(mesh).draw(rows[rows[:, GIVES_WAY] > 0])
        gl.glDisable(gl.GL_CULL_FACE)

    def _draw_outlines(self, solids: dict[MeshName, Array]) -> None:
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        for mesh, rows in solids.items():
            self._edges(mesh).draw(rows)

    def _draw_glows(self, batch: Batch, rows: list[Row]) -> None:
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_COLOR)  # adds up toward white, and never clips
        batch.draw(rows)

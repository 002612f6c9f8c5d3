"""The `Frame` block of shaders/frame.glsl."""

import math
import struct
from itertools import chain

from pyglet import gl

from game.render.opengl.objects import Size, generate
from game.render.opengl.program import FRAME_BINDING
from game.render.scene import Light, Scene
from game.render.shadows import key_light_view
from game.render.vectors import Vector

LIGHTS, CLEARINGS = 4, 2
LONGEST_SWAY = 200 * math.tau  # seconds; every sway repeats by then, and a float keeps its precision
NO_LIGHT = Light((0.0, 0.0, 0.0), (0.0, 0.0, 0.0), 1.0)
UNUSED = NO_CLEARING = (0.0, 0.0, 0.0, 0.0)


class FrameUniforms:
    def __init__(self) -> None:
        self._buffer = generate(gl.glGenBuffers)

    def upload(
        self, scene: Scene, size: Size, overlay_size: Size | None = None, *, shadow_map: bool = True
    ) -> None:
        air = scene.environment
        lights = sorted([*scene.lights, *[NO_LIGHT] * LIGHTS], key=lambda light: -sum(light.colour))[:LIGHTS]
        key_length = math.hypot(*air.key_direction) or 1.0
        rows: list[Vector] = [
            *scene.camera.view_projection.tolist(),
            *(key_light_view(air) if shadow_map else [UNUSED] * 4),
            (*scene.camera.eye, scene.seconds % LONGEST_SWAY),
            (*size, *(overlay_size or size)),
            (*air.background, 0),
            (0, 0, air.fog_from, air.fog_until),
            (*air.focus, 0),
            (*[share / key_length for share in air.key_direction], 0),
            (*air.key_colour, 0),
            (*air.sky_colour, 0),
            (0, 0, air.shadow_reach, 0),
            *[(*light.at, light.reach**-2) for light in lights],
            *[(*light.colour, 0) for light in lights],
            *[*scene.clearings, *[NO_CLEARING] * CLEARINGS][:CLEARINGS],
        ]
        block = struct.pack(f"{4 * len(rows)}f", *chain.from_iterable(rows))
        gl.glBindBuffer(gl.GL_UNIFORM_BUFFER, self._buffer)
        gl.glBufferData(gl.GL_UNIFORM_BUFFER, len(block), block, gl.GL_STREAM_DRAW)
        # Only now: some drivers take the range to bind from the size that the buffer has at this call.
        gl.glBindBufferBase(gl.GL_UNIFORM_BUFFER, FRAME_BINDING, self._buffer)

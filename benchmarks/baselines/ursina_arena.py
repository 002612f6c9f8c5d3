"""The duel's geometry in Ursina 7 (Panda3D) at 1280 x 720, with no glow, fog or blur.

It has a shadow map, like our `high`. With `--no-shadows` it has plain lighting, like our `low` and `medium`.
With `--tiny` it draws at 64 x 36, which leaves the cost that a GPU would not take away.
It needs a display. Prints milliseconds a frame on its last line.
"""

import math
import sys
import time

from panda3d.core import loadPrcFileData

loadPrcFileData("", "sync-video 0\naudio-library-name null")

import ursina as u  # noqa: E402  (Panda3D reads its settings on import)
from ursina.shaders import basic_lighting_shader, lit_with_shadows_shader  # noqa: E402

FRAMES = 120
SHADOWS = "--no-shadows" not in sys.argv
SIZE = (64, 36) if "--tiny" in sys.argv else (1280, 720)
lit = lit_with_shadows_shader if SHADOWS else basic_lighting_shader

app = u.Ursina(size=SIZE, vsync=False, development_mode=False, fullscreen=False, borderless=False)
u.Entity(model=u.Cylinder(48, radius=7, height=0.4), y=-0.4, shader=lit, color=u.color.gray)
u.Entity(model=u.Cylinder(48, radius=8, height=0.6), y=-1, shader=lit, color=u.color.dark_gray)
u.Entity(model=u.Grid(40, 40), scale=60, rotation_x=90, y=-1.1)
for i in range(8):
    angle = i * math.tau / 8
    u.Entity(
        model="cube",
        position=(7 * math.cos(angle), 0.8, 7 * math.sin(angle)),
        scale=(0.3, 1.6, 0.3),
        shader=lit,
    )
for i in range(7):
    u.Entity(
        model=u.Circle(64, mode="line", thickness=3), scale=14 if i < 3 else 2, rotation_x=90, y=0.4 * i + 0.1
    )
limbs = [
    u.Entity(
        model="cube" if i else "sphere",
        position=(side * 2.4 + (i % 3 - 1) * 0.3, 0.2 + i // 3 * 0.35, 0),
        scale=0.3,
        shader=lit,
    )
    for side in (-1, 1)
    for i in range(16)
]
for i in range(5):
    u.Text("100", position=(-0.8 + i * 0.35, 0.45))
u.DirectionalLight(shadows=SHADOWS).look_at(u.Vec3(1, -2, 1))
u.camera.position, u.camera.fov = (0, 9, -13), 60
u.camera.look_at(u.Vec3(0, 0, 0))

for _ in range(10):
    app.step()
start = time.perf_counter()
for frame in range(FRAMES):
    for limb in limbs:
        limb.rotation_y = frame
    app.step()
print(round((time.perf_counter() - start) / FRAMES * 1e3, 1))

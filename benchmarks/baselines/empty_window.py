"""The least that a pyglet game can take to start. Prints the moment of its first frame."""

import time

import pyglet

window = pyglet.window.Window(1280, 720)
window.clear()
window.flip()
pyglet.gl.glFinish()
print(time.time())

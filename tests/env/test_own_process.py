"""What depends on the state of the process: its imports and its OpenGL contexts."""

import os
import subprocess
import sys

import pytest

from game.env import parallel_env
from tests.support.desktop import ROOT

RENDERING = """
import sys
import numpy as np
import game

first = game.env.parallel_env(render_mode="rgb_array", render_size=(320, 180), ticks_per_step=40)
second = game.env.gym_env(render_mode="rgb_array", render_size=(96, 128), classes=("tank", "archer"))
first.reset(seed=0)
second.reset(seed=0)
second.step(0)
assert "pyglet" not in sys.modules

start = first.render()
assert (start.shape, start.dtype) == ((180, 320, 3), np.uint8)
red, green, _ = start[:30].astype(int).transpose(2, 0, 1)
assert (green - red > 100)[:, :160].sum() > 100, "Player 1's teal bar is at the top left"
assert (red - green > 100)[:, 160:].sum() > 100, "Player 2's red bar is at the top right"
assert second.render().shape == (128, 96, 3)
assert (first.render() == start).all()
second.close()
second.close()
first.step({"p1": 1, "p2": 1})
assert (first.render() != start)[60:].any()
first.close()

import pyglet
assert not pyglet.app.windows

own = game.app.graphics.open_hidden_context()
first.reset(seed=0)
assert (first.render() == start).all()
assert pyglet.gl.current_context is own.context
first.close()
assert pyglet.gl.current_context is own.context
"""


def run_with_no_display(script):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True, timeout=100
    )


@pytest.mark.graphics
def test_environments_draw_side_by_side_and_leave_opengl_as_they_found_it():
    done = run_with_no_display(RENDERING)
    assert (done.returncode, done.stderr) == (0, "")


def test_render_with_no_render_mode_says_what_is_missing():
    with pytest.warns(UserWarning, match="render_mode='rgb_array'"):
        assert parallel_env().render() is None


def test_without_the_extra_the_error_says_how_to_install_it():
    done = run_with_no_display("import sys; sys.modules['gymnasium'] = None; import game; game.env")
    assert 'pip install "arena-doble[rl]"' in done.stderr.splitlines()[-1]

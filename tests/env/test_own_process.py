"""What depends on the state of the process: its imports, its forks and OpenGL."""

import contextlib
import os
import subprocess
import sys

import pytest

from game.engine.errors import UserError
from game.env import parallel_env
from tests.support.desktop import ROOT

RENDERING = """
import copy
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

first.reset(seed=0)
assert (first.render() == start).all()
twin = copy.deepcopy(first)
first.close()
assert (twin.render() == start).all()
twin.close()
assert "pyglet" not in sys.modules
"""

FORKING = """
import gymnasium
from game.env import gym_env, vector_env

def make():
    return gym_env(render_mode="rgb_array", render_size=(64, 36))

parent = make()
parent.reset(seed=0)
start = parent.render()
vector = gymnasium.vector.AsyncVectorEnv([make, make], context="fork")
vector.reset(seed=[0, 0])
vector.call_async("render")
try:
    assert all((picture == start).all() for picture in vector.call_wait(timeout=60))
finally:
    for process in vector.processes:
        process.kill()
    vector.closed = True
assert (parent.render() == start).all()

ours = vector_env(2, 2, render_mode="rgb_array", render_size=(64, 36))
ours.reset(seed=[0, 0])
assert [(picture == start).all() for picture in ours.render()] == [True, True]
"""


def run_with_no_display(script):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True, timeout=100
    )


@pytest.mark.graphics
def test_environments_and_copies_draw_side_by_side_with_no_opengl_in_their_process():
    done = run_with_no_display(RENDERING)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.graphics
@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_forked_workers_draw_after_their_parent_has():
    done = run_with_no_display(FORKING)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="about X11")
def test_a_failure_to_draw_is_raised_in_the_caller(monkeypatch):
    monkeypatch.setenv("DISPLAY", "nonsense")
    env = parallel_env(render_mode="rgb_array")
    env.reset()
    with contextlib.closing(env), pytest.raises(UserError, match="no display"):
        env.render()


def test_render_with_no_render_mode_says_what_is_missing():
    with pytest.warns(UserWarning, match="render_mode='rgb_array'"):
        assert parallel_env().render() is None


def test_without_the_extra_the_error_says_how_to_install_it():
    done = run_with_no_display("import sys; sys.modules['gymnasium'] = None; import game; game.env")
    assert 'pip install "arena-doble[rl]"' in done.stderr.splitlines()[-1]

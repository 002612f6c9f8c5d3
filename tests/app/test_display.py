"""Frames on drivers that behave as the specification allows, and as this machine's does not."""

import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest

from game import Coliseum
from game.app import display
from game.app.session import Session
from game.render.governor import Governor, Rung
from game.render.overlay import Overlay
from game.render.quality import LEVELS
from game.ui.stages.coliseum import ColiseumStage

pytestmark = pytest.mark.graphics


class LazyDriver:
    """A quick GPU whose flip returns at once, and whose next `glFinish` waits for the display."""

    def __init__(self):
        self.now, self.cost, self._owes_a_wait = 0.0, 0.002, False

    def flip(self):
        self._owes_a_wait = True

    def finish(self):
        if self._owes_a_wait:
            self.now, self._owes_a_wait = math.floor(self.now * 60 + 1) / 60, False


def test_auto_climbs_back_where_the_wait_for_the_display_is_paid_late(draw, shell, monkeypatch):
    from game.render.opengl import renderer

    driver, costs = LazyDriver(), {"high": 0.05, "medium": 0.002}

    def work(self, *_):
        driver.finish()
        driver.now += costs[self.level.name]

    monkeypatch.setattr(display, "time", SimpleNamespace(perf_counter=lambda: driver.now))
    monkeypatch.setattr(renderer, "has_gpu", lambda: True)
    monkeypatch.setattr(renderer.gl, "glFinish", driver.finish)
    monkeypatch.setattr(renderer.Renderer, "begin_frame", work)
    monkeypatch.setattr(renderer.Renderer, "_draw_overlay", lambda *_: None)
    monkeypatch.setattr(Session, "frame", lambda _, *size: (SimpleNamespace(dots=False), Overlay(*size)))
    window = SimpleNamespace(switch_to=lambda: None, get_framebuffer_size=lambda: (16, 16), flip=driver.flip)
    shown, session, levels = display.Display(window), Session(shell, 0.0), []
    while driver.now < 40:
        costs["high"] = 0.05 if driver.now < 3 else 0.004  # another program had the GPU for a while
        shown.show(session)
        levels.append(shown.renderer.level.name)
    assert [name for name, _ in itertools.groupby(levels)] == ["high", "medium", "high"]


def test_the_uniform_buffer_has_its_size_when_it_is_bound(draw, shell, monkeypatch):
    from pyglet import gl

    from game.render.opengl.uniforms import FrameUniforms

    bind, sizes = gl.glBindBufferBase, []

    def bind_and_measure(*arguments):
        bind(*arguments)
        gl.glGetBufferParameteriv(gl.GL_UNIFORM_BUFFER, gl.GL_BUFFER_SIZE, size := gl.GLint())
        sizes.append(size.value)

    monkeypatch.setattr(gl, "glBindBufferBase", bind_and_measure)
    FrameUniforms().upload(shell.draw(Overlay(16, 16), 1.0), (16, 16))
    assert min(sizes) > 0


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_frame_prepared_during_the_last_is_the_same_picture(draw, staged, quality):
    from game.render.opengl.renderer import Renderer

    def frame_of(name):
        overlay = Overlay(320, 180)
        return staged(name).draw(overlay, 1.0), overlay

    (first, portraits), (second, overlay) = frame_of("class-select"), frame_of("skill")
    renderer = Renderer(LEVELS[quality])
    renderer.begin_frame(first, portraits.size)
    renderer.finish_frame(portraits, coming=(second, overlay.size))
    renderer.draw(second, overlay)
    assert (np.asarray(renderer.image()) == draw(second, overlay, quality)).all()


@pytest.mark.parametrize(("scale", "width", "is_next"), [(0.5, 320, True), (1, 200, True), (1, 320, False)])
def test_a_frame_is_prepared_again_if_it_comes_otherwise_than_was_told(draw, staged, scale, width, is_next):
    from game.render.opengl.renderer import Renderer

    overlay, told = Overlay(width, 180), Overlay(320, 180)
    first, second = (staged(name).draw(Overlay(320, 180), 1.0) for name in ("start", "skill"))
    renderer = Renderer(LEVELS["medium"])
    renderer.begin_frame(first, told.size)
    renderer.finish_frame(told, coming=(second, told.size))
    if not is_next:
        renderer.level = LEVELS["low"]
        renderer.draw(first, told)
    renderer.level, renderer.scale = LEVELS["medium"], scale
    renderer.draw(second, overlay)
    assert (np.asarray(renderer.image()) == draw(second, overlay, "medium", scale)).all()


def test_auto_never_blurs_a_crowd(draw, shell, monkeypatch):
    monkeypatch.setattr(Governor, "rung", Rung(LEVELS["low"], 0.5, 1))
    window = SimpleNamespace(switch_to=lambda: None, get_framebuffer_size=lambda: (16, 16), flip=lambda: None)
    shown, session = display.Display(window), Session(shell, 0.0)
    shown.show(session)
    assert shown.renderer.scale == 0.5
    shell.show(ColiseumStage(shell, Coliseum([["tank"] * 50, ["ninja"] * 50])))
    shown.show(session)
    assert shown.renderer.scale == 1

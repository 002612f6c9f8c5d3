"""Puts frames in a window, at the quality that the player chose or that the machine can hold."""

import time
from typing import Any

from game.app.session import Session
from game.render.governor import Governor
from game.render.quality import LEVELS
from game.ui.gauges import FrameReport


class Display:
    """The window's context must be current."""

    def __init__(self, window: Any) -> None:
        from game.render.opengl.renderer import Renderer, has_gpu

        self._window = window
        self._governor = Governor.for_machine(has_gpu=has_gpu())
        self.renderer = Renderer()

    def show(self, session: Session, began: float) -> None:
        """Draw the frame that was begun at this moment of `time.perf_counter`."""
        renderer, quality = self.renderer, session.shell.settings.quality
        renderer.level, renderer.scale = (
            self._governor.rung[:2] if quality == "auto" else (LEVELS[quality], 1.0)
        )
        self._window.switch_to()
        renderer.present(*session.frame(*self._window.get_framebuffer_size()))
        renderer.finish()  # it also keeps the driver from queueing frames, which would delay what keys do
        work = time.perf_counter() - began
        self._window.flip()
        frame = time.perf_counter() - began
        if quality == "auto":
            self._governor.watch(frame, work)
        session.shell.gauges.note(
            FrameReport(frame, work, renderer.draw_calls, renderer.level.name, renderer.scale)
        )

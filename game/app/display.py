"""Puts frames in a window, at the quality that the player chose or that the machine can hold."""

import io
import time
from typing import Any

from game.app.session import Session
from game.render.governor import Governor
from game.render.overlay import Overlay
from game.render.quality import LEVELS, MEDIUM
from game.render.scene import Scene
from game.ui.gauges import FrameReport
from game.ui.shell import Shell

FINER = 2  # a photograph is drawn this many times larger and shrunk, for smooth edges


class Display:
    """The window's context must be current.

    A software renderer draws on other threads, so there each frame is left to them while the next is worked
    out, and is flipped just before that one is drawn. With a GPU that would only add a frame of delay.
    """

    def __init__(self, window: Any) -> None:
        from game.render.opengl.renderer import Renderer, has_gpu

        self._window = window
        self._overlaps = not has_gpu()
        self._governor = Governor.for_machine(has_gpu=has_gpu())
        self._unfinished: Overlay | None = None
        self._flipped_at = time.perf_counter()
        self.renderer = Renderer()

    def show(self, session: Session) -> None:
        self._window.switch_to()
        scene, overlay = session.frame(*self._window.get_framebuffer_size())
        quality = session.shell.settings.quality
        level, scale = self._governor.rung[:2] if quality == "auto" else (LEVELS[quality], 1.0)
        # At a lower scale a crowd's dots would be a blur, and it is not its pixels that are slow.
        self.renderer.level, self.renderer.scale = level, 1.0 if scene.dots else scale
        self.flip(session.shell, coming=(scene, overlay.size))
        self.renderer.begin_frame(scene, overlay.size)
        self._unfinished = overlay
        if not self._overlaps:
            self.flip(session.shell)

    def photograph(self, shell: Shell, scene: Scene, size: tuple[int, int]) -> bytes:
        """A PNG, drawn off screen and alike at every quality. Raises UserError."""
        self._window.switch_to()
        self.flip(shell)  # the renderer holds one frame at a time
        self.renderer.level, self.renderer.scale = MEDIUM, 1.0
        self.renderer.draw(scene, Overlay(FINER * size[0], FINER * size[1]))
        png = io.BytesIO()
        self.renderer.image().reduce(FINER).save(png, "PNG")
        self._flipped_at = time.perf_counter()  # or the governor would take this for a slow frame
        return png.getvalue()

    def reload_shaders(self, shell: Shell) -> None:
        """Raises UserError, ValueError or OSError, and is then of no use until a later call succeeds."""
        from game.render.opengl.program import check_shaders
        from game.render.opengl.renderer import Renderer

        self._window.switch_to()
        self.flip(shell)
        check_shaders()
        self.renderer = Renderer(self.renderer.level)
        overlay = Overlay(64, 36)
        self.renderer.draw(shell.draw(overlay, 1.0), overlay)  # which links the programs in use
        self._flipped_at = time.perf_counter()

    def flip(self, shell: Shell, coming: tuple[Scene, tuple[int, int]] | None = None) -> None:
        """Finish the frame that is being drawn, if there is one, and put it on the screen."""
        if self._unfinished is None:
            return
        renderer, began = self.renderer, self._flipped_at
        overlay, self._unfinished = self._unfinished, None
        renderer.finish_frame(overlay, coming)  # so no driver queues frames, which would delay the keys
        work = time.perf_counter() - began
        self._window.flip()
        if not self._overlaps:  # a driver may put off the wait for the display, which must not count as work
            renderer.wait_for_window()
        self._flipped_at = time.perf_counter()
        seconds = self._flipped_at - began
        if shell.settings.quality == "auto":
            self._governor.watch(seconds, work)
        shell.gauges.note(
            FrameReport(seconds, work, renderer.draw_calls, renderer.level.name, renderer.scale)
        )

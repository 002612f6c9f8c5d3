"""Feeds the shell its input and ticks in the order of time, whenever frames happen to fall."""

from collections.abc import Iterable

from game.content.figures import TICK_RATE
from game.engine.clock import FixedStep
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui.inputs import InputEvent
from game.ui.shell import Shell


class Session:
    def __init__(self, shell: Shell, now: float) -> None:
        self.shell = shell
        self._clock = FixedStep(TICK_RATE, now)

    def advance(self, now: float, events: Iterable[InputEvent] = ()) -> None:
        """Call once a frame, with what has happened since the last."""
        if self._clock.skip_stall(now):
            self.shell.stage.after_stall()
        for event in events:
            self._run_until(min(event.time, now))
            self.shell.handle(event)
        self._run_until(now)

    def frame(self, width: int, height: int) -> tuple[Scene, Overlay]:
        overlay = Overlay(width, height)
        return self.shell.draw(overlay, self._clock.blend), overlay

    def _run_until(self, moment: float) -> None:
        for _ in range(self._clock.advance(moment)):
            self.shell.tick()

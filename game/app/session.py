"""Feeds a screen its keys and ticks in the order of time, whenever frames happen to fall."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.clock import FixedStep
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui.screen import Screen


class KeyEvent(NamedTuple):
    """A key, by its place, going down or up at a moment in seconds."""

    time: float
    key: str
    down: bool


class Interruption(NamedTuple):
    """The window lost the focus or was hidden, and will not hear of keys released meanwhile."""

    time: float


class Session:
    def __init__(self, screen: Screen, now: float) -> None:
        self.screen = screen
        self._clock = FixedStep(screen.tick_rate, now)
        self._down: set[str] = set()

    def advance(self, now: float, events: Iterable[KeyEvent | Interruption] = ()) -> None:
        """Call once a frame, with what has happened since the last."""
        self._clock.skip_stall(now)
        for event in events:
            self._run_until(min(event.time, now))
            if isinstance(event, Interruption):
                self.release_keys()
                self.screen.interrupt()
            else:
                self._set_key(event.key, event.down)
        self._run_until(now)

    def release_keys(self) -> None:
        for key in sorted(self._down):
            self._set_key(key, down=False)

    def frame(self, width: int, height: int) -> tuple[Scene, Overlay]:
        overlay = Overlay(width, height)
        return self.screen.draw(overlay, self._clock.blend), overlay

    def _run_until(self, moment: float) -> None:
        for _ in range(self._clock.advance(moment)):
            self.screen.tick()

    def _set_key(self, key: str, down: bool) -> None:
        if down == (key in self._down):
            return  # the keyboard's auto-repeat
        if down:
            self._down.add(key)
            self.screen.press(key)
        else:
            self._down.remove(key)
            self.screen.release(key)

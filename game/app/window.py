"""The game's window and its loop."""

import contextlib
import signal
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pyglet

from game.app import graphics
from game.app.display import Display
from game.app.pads import Pads, open_manager
from game.app.session import Session
from game.ui.inputs import InputEvent, Interruption, PointerEvent, usual_legend
from game.ui.shell import Shell
from game.views.ability_sounds import ability_recipes

SIZE = (1280, 720)
SHORTEST_FRAME = 1 / 250  # seconds; caps the rate where the driver does not wait for the display
HIDDEN_FRAME = 1 / 20
POINTER_HIDES_AFTER = 2.0
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class GameWindow:
    """Raises UserError if it cannot open."""

    def __init__(self, shell: Shell) -> None:
        graphics.prepare()
        from game.app.keyhooks import window_class

        self._shell = shell
        self._events: list[InputEvent] = []
        self._visible = self._pointer_shown = True
        self._pointer_moved_at = time.perf_counter()
        width, height = graphics.fit_to_screen(*SIZE)
        self._window = graphics.open_window(
            window_class(), on_key=self._events.append, width=width, height=height, resizable=True
        )
        self._windowed_size = self._window.get_size()
        self._window.push_handlers(self)
        self._display = Display(self._window)
        shell.legend = self._legend
        shell.photograph = partial(self._display.photograph, shell)

    def run(self) -> None:
        """Returns when the player leaves."""
        from game.audio.playback import open_speaker

        shell = self._shell
        with contextlib.ExitStack() as stack:
            stack.enter_context(_stopping_on_signals(shell.quit))
            stack.callback(self._window.close)
            stack.callback(lambda: shell.stage.close())
            pyglet.app.platform_event_loop.start()
            # The driver compiles on the first frame: not on the match's time.
            self._display.show(Session(shell, 0.0))
            self._display.flip(shell)
            self._pads = Pads(open_manager(), self._events.append)
            shell.speaker = stack.enter_context(contextlib.closing(open_speaker(ability_recipes())))
            shell.change()
            session = Session(shell, time.perf_counter())
            while shell.running:
                self._frame(session)

    def _frame(self, session: Session) -> None:
        pyglet.app.platform_event_loop.step(0)  # pads are heard here
        self._window.dispatch_events()
        began = time.perf_counter()
        events, self._events[:] = list(self._events), []
        session.advance(began, events)
        self._shell.speaker.update()
        if self._visible and self._shell.running:
            self._follow_fullscreen()
            self._hide_idle_pointer(began)
            self._display.show(session)
        frame_time = SHORTEST_FRAME if self._visible else HIDDEN_FRAME
        time.sleep(max(0.0, began + frame_time - time.perf_counter()))

    def _follow_fullscreen(self) -> None:
        window, wanted = self._window, self._shell.settings.fullscreen
        if wanted == window.fullscreen:
            return
        if wanted:
            self._windowed_size = window.get_size()
        window.set_fullscreen(wanted)
        if not wanted:
            graphics.restore_size(window, self._windowed_size)
        window.activate()
        self._shell.seats.let_go()  # the window may be a new one, which missed their release

    def _hide_idle_pointer(self, now: float) -> None:
        shown = now - self._pointer_moved_at < POINTER_HIDES_AFTER
        if shown != self._pointer_shown:
            self._pointer_shown = shown
            self._window.set_mouse_visible(shown)

    def _legend(self, key: str) -> str:
        usual = usual_legend(key)
        # Digits keep their names: AZERTY prints them on those keys too, above its own characters.
        on_the_main_block = len(usual) == 1 and usual.isascii() and not (usual.isdigit() or "_" in key)
        printed = self._window.printed_on(key) if on_the_main_block else None
        return printed.upper() if printed else usual

    # pyglet's window events

    def on_close(self) -> bool:
        self._shell.quit()
        return True  # handled: pyglet must not destroy the window in the middle of a frame

    def on_deactivate(self) -> None:
        self._events.append(Interruption(time.perf_counter()))

    def on_hide(self) -> None:
        self._visible = False
        self.on_deactivate()

    def on_show(self) -> None:
        self._visible = True

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        self._point(x, y, "move")

    def on_mouse_drag(self, x: float, y: float, *_: object) -> None:
        self._point(x, y, "drag")

    def on_mouse_press(self, x: float, y: float, button: int, _modifiers: int) -> None:
        self._point(x, y, "back" if button == pyglet.window.mouse.RIGHT else "click")

    def on_mouse_scroll(self, x: float, y: float, _sideways: float, upward: float) -> None:
        if upward:
            self._point(x, y, "up" if upward > 0 else "down")

    def _point(self, x: float, y: float, act: Any) -> None:
        (width, height), pixels = self._window.get_size(), self._window.get_framebuffer_size()
        ratio = pixels[0] / max(1, width)
        self._pointer_moved_at = time.perf_counter()
        self._events.append(PointerEvent(self._pointer_moved_at, x * ratio, (height - y) * ratio, act))


@contextlib.contextmanager
def _stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Ctrl-C ends the loop between frames, never in the middle of a tick, so a recording stays whole."""
    before = {number: signal.signal(number, lambda *_: stop()) for number in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)

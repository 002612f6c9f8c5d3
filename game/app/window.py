"""The game's window and its loop."""

import contextlib
import signal
import time
from collections.abc import Callable, Iterator

from game.app import graphics
from game.app.session import Interruption, KeyEvent, Session
from game.ui.screen import Host, Screen, usual_legend

SIZE = (1280, 720)
SHORTEST_FRAME = 1 / 250  # seconds; caps the rate where the driver does not wait for the display
HIDDEN_FRAME = 1 / 20
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def play(first_screen: Callable[[Host], Screen]) -> None:
    """Open the window on a screen, and return when the player leaves. Raises UserError."""
    GameWindow().run(first_screen)


class GameWindow:
    def __init__(self) -> None:
        graphics.prepare()
        from game.app.keyhooks import window_class
        from game.render.opengl.renderer import Renderer, has_gpu

        self._events: list[KeyEvent | Interruption] = []
        self._running, self._visible, self._switch_mode = True, True, False
        width, height = graphics.fit_to_screen(*SIZE)
        self._window = graphics.open_window(
            window_class(), on_key=self._on_key, width=width, height=height, resizable=True
        )
        self._window.push_handlers(
            on_close=self._on_close,
            on_deactivate=self._interrupt,
            on_hide=self._on_hide,
            on_show=self._on_show,
        )
        self._renderer = Renderer(multisample=has_gpu())

    def run(self, first_screen: Callable[[Host], Screen]) -> None:
        screen = first_screen(self)
        self._draw(Session(screen, 0.0))  # the driver compiles on the first frame: not on the match's time
        session = Session(screen, time.perf_counter())
        try:
            with _stopping_on_signals(self.quit):
                while self._running:
                    self._frame(session)
        finally:
            screen.close()
        self._window.close()

    def _frame(self, session: Session) -> None:
        self._window.dispatch_events()
        began = time.perf_counter()
        events, self._events = self._events, []
        session.advance(began, events)
        if self._switch_mode:
            self._switch_mode = False
            self._window.set_fullscreen(not self._window.fullscreen)
            self._window.activate()
            self._window.set_mouse_visible(not self._window.fullscreen)
            session.release_keys()  # the window may be a new one, which missed their release
        if self._visible and self._running:
            self._draw(session)
        frame_time = SHORTEST_FRAME if self._visible else HIDDEN_FRAME
        time.sleep(max(0.0, began + frame_time - time.perf_counter()))

    def _draw(self, session: Session) -> None:
        self._window.switch_to()
        self._renderer.draw(*session.frame(*self._window.get_framebuffer_size()))
        self._renderer.show()
        self._window.flip()

    # What a screen may ask

    def quit(self) -> None:
        self._running = False

    def toggle_fullscreen(self) -> None:
        self._switch_mode = True

    def legend(self, key: str) -> str:
        # Digits keep their names: AZERTY prints them on those keys too, above its own characters.
        printed = self._window.printed_on(key) if len(key) == 1 and key.isalpha() else None
        return printed.upper() if printed else usual_legend(key)

    # What the system tells

    def _on_key(self, event: KeyEvent) -> None:
        if event.key != "f11":
            self._events.append(event)
        elif not event.down:  # on its release, which does not repeat
            self.toggle_fullscreen()

    def _on_close(self) -> bool:
        self.quit()
        return True  # handled: pyglet must not destroy the window in the middle of a frame

    def _interrupt(self) -> None:
        self._events.append(Interruption(time.perf_counter()))

    def _on_hide(self) -> None:
        self._visible = False
        self._interrupt()

    def _on_show(self) -> None:
        self._visible = True


@contextlib.contextmanager
def _stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Ctrl-C ends the loop between frames, never in the middle of a tick, so a recording stays whole."""
    before = {number: signal.signal(number, lambda *_: stop()) for number in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)

"""The ways in which a system ends the game from outside."""

import contextlib
import signal
from collections.abc import Callable, Iterator
from typing import Any

import pyglet

STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]
WM_ENDSESSION = 0x0016

_observers: list[Any] = []  # Cocoa holds no reference that Python's collector can see


@contextlib.contextmanager
def stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Ctrl-C ends the loop between frames, never in the middle of a tick, so a recording stays whole."""
    before = {number: signal.signal(number, lambda *_: stop()) for number in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def before_termination(window: Any, save: Callable[[], None]) -> None:
    """Call `save` when the process is about to end with no return to Python: Cmd-Q, or a log-out."""
    if pyglet.compat_platform == "darwin":
        _observe_cocoa(save)
    elif pyglet.compat_platform == "win32":
        # pyglet has no event for this message. Its own DirectInput code adds one in the same way.
        window._event_handlers[WM_ENDSESSION] = lambda _message, is_ending, _: save() if is_ending else None


def _observe_cocoa(save: Callable[[], None]) -> None:
    from pyglet.libs.darwin import cocoapy

    name = f"ArenaDobleObserver{len(_observers)}"
    subclass = cocoapy.ObjCSubclass("NSObject", name)

    def terminating_(_self: object, _notification: object) -> None:
        save()

    subclass.method("v@")(terminating_)
    observer = cocoapy.ObjCClass(name).alloc().init()
    _observers.append((subclass, observer))
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoapy.get_selector("terminating:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )

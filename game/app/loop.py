"""Runs frames under pyglet's own event loop.

Pumping events by hand hangs on Windows and loses keys on Apple's M1, so nothing that reads input does.
"""

import time
from collections.abc import Callable

import pyglet

# Windows serves one device on each turn of the loop, and macOS one event. This gap between frames, in
# seconds, leaves it many turns however slow the frames are.
INPUT_GAP = 0.001


def run_frames(frame: Callable[[], float | None]) -> None:
    """Call `frame` until it returns None. It returns the least seconds from its start to the next one's.

    An exception in it ends the loop and is raised here.
    """
    clock = pyglet.clock.get_default()
    errors: list[BaseException] = []

    def run_one(_elapsed: float) -> None:
        began, period = time.perf_counter(), None
        try:
            period = frame()
        except BaseException as error:  # in a timer of Windows or macOS, ctypes would swallow it
            errors.append(error)
        if period is None:
            pyglet.app.exit()
        else:
            clock.update_time()  # or the delay would count from before the frame
            clock.schedule_once(run_one, max(INPUT_GAP, began + period - time.perf_counter()))

    clock.schedule_once(run_one, 0)
    try:
        pyglet.app.run(None)
    finally:
        clock.unschedule(run_one)
    if errors:
        raise errors[0]

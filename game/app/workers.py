"""Processes that share out work, and that Ctrl-C ends quietly at any moment."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker
from multiprocessing.pool import Pool


@contextmanager
def workers(count: int) -> Iterator[Pool]:
    """Only this process answers Ctrl-C. Leaving the block, in any way, ends the workers."""
    # A fork has nothing to import again, but is safe only on Linux and with no other thread.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    if method == "spawn" and sys.platform != "win32":
        resource_tracker.ensure_running()  # if it started later, it would unblock Ctrl-C
    with ExitStack() as stack:
        with _ctrl_c_put_off():
            ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
            pool = multiprocessing.get_context(method).Pool(count, signal.signal, ignore_ctrl_c)
            stack.callback(_end, pool)
        yield pool


def _end(pool: Pool) -> None:
    with _ctrl_c_put_off():
        pool.terminate()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """It takes effect after the block. A process started within inherits the mask, and so never hears it."""
    presses: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            usual = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
            stack.callback(signal.signal, signal.SIGINT, usual)
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if presses:
        signal.raise_signal(signal.SIGINT)

"""Turns a hang into a failure, with the traceback of where it hung."""

import _thread
import contextlib
import signal
import threading


class HangError(BaseException):
    """No `except Exception` in the game can swallow it."""


@contextlib.contextmanager
def must_end(seconds=120):
    """The limit is far beyond what a slow machine needs: it is no test of speed."""

    def give_up(*_):
        raise HangError(f"still running after {seconds} s")

    usual = signal.signal(signal.SIGTERM, give_up)  # Windows has no SIGALRM
    timer = threading.Timer(seconds, _thread.interrupt_main, [signal.SIGTERM])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGTERM, usual)

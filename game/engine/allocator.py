"""Keeps the C library from hoarding memory that the game has finished with. Only glibc needs this."""

import contextlib
import ctypes
import sys

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
LARGE_BLOCK = 1 << 20
SPARE = 4 << 20  # kept when freed, since a software renderer takes its blocks again on every frame


def hand_back_large_blocks() -> None:
    """From now on, each large block goes back to the system as it is freed."""
    _call("mallopt", M_MMAP_THRESHOLD, LARGE_BLOCK)
    _call("mallopt", M_TRIM_THRESHOLD, SPARE)  # which glibc no longer adjusts, after the call above


def hand_back_free_memory() -> None:
    """Call this after work that freed many small blocks. It takes a few milliseconds."""
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # other C libraries lack these
            getattr(ctypes.CDLL(None), name)(*arguments)

"""Keeps the C library from hoarding memory that the game has finished with."""

import contextlib
import ctypes
import sys

M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
LARGE_BLOCK = 1 << 20


def hand_back_large_blocks() -> None:
    """Left to itself glibc keeps what rendering a track or a place has freed, over 100 MB in the story."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # other C libraries have no such setting
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)

"""Notices the files that have been saved, added or removed."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

SUFFIXES = (".toml", ".py", ".vert", ".frag", ".glsl")
IGNORED = (".", "__pycache__", "test_", "conftest")  # how the names of drafts, caches and tests begin
REST = 25  # polls between one sweep and the next

Stamps = dict[str, tuple[int, int, int]]


class Watcher:
    """`roots` gives the folders and files to watch. It goes by name, so an editor may save by renaming."""

    def __init__(self, roots: Callable[[], Iterable[Path]]) -> None:
        self._roots = roots
        self.known = [*self._sweep()][-1] or {}
        self._last, self._sweeping = self.known, self._sweep()

    def poll(self) -> list[Path]:
        """Look in one more folder, so that no frame waits for them all.

        A change counts once two sweeps agree, since a file may be missing or half written as it is saved.
        """
        found = next(self._sweeping)
        if found is None:
            return []
        is_steady, self._last, self._sweeping = found == self._last, found, self._sweep()
        if not is_steady:
            return []
        known, self.known = self.known, found
        return [Path(name) for name in known | found if known.get(name) != found.get(name)]

    def _sweep(self) -> Iterator[Stamps | None]:
        """None after each folder, and then the stamps of every file."""
        found: Stamps = {}
        yield from [None] * REST
        waiting: list[Path | os.DirEntry[str]] = [*self._roots()]
        while waiting:
            with contextlib.suppress(OSError):
                if (entry := waiting.pop()).is_dir():
                    waiting += [each for each in os.scandir(entry) if not each.name.startswith(IGNORED)]
                    yield None
                elif entry.name.endswith(SUFFIXES):
                    status = entry.stat()
                    found[os.fspath(entry)] = status.st_mtime_ns, status.st_size, status.st_ino
        yield found

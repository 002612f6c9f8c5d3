"""Waits, briefly, for whoever else has a file: another copy of the game, or a virus scanner."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from game.engine.errors import UserError

LOCK_WAIT, DENIAL_WAIT, POLL = 2.0, 1.0, 0.005  # seconds

T = TypeVar("T")

_still_denied: set[tuple[str, Path]] = set()


class BusyError(UserError):
    """The file cannot be written now, though it may be later."""

    def __init__(self, path: Path, cause: object = "another copy of the game is writing it") -> None:
        super().__init__(f"{path}: cannot be written: {cause}")
        self.path = path


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other copies of the game from writing the file meanwhile. Raises BusyError.

    The lock is the system's, so it ends with its process. It is re-entrant.
    """
    from filelock import FileLock, Timeout  # slow to load, and a launch needs none

    real = Path(os.path.realpath(path))
    with contextlib.ExitStack() as stack:
        try:
            lock = FileLock(real.with_name(f".{real.name}.lock"), is_singleton=True, fallback_to_soft=False)
            stack.enter_context(lock.acquire(LOCK_WAIT, POLL))
        except Timeout:
            raise BusyError(path) from None
        except (OSError, NotImplementedError):
            pass  # a disk with no locks may still take the write
        yield


def patiently(verb: str, path: Path, attempt: Callable[[], T]) -> T:
    """Retry while access is denied, as it is on Windows while another program has the file open.

    A denial that outlasts the wait is raised. It is not waited for again until it has once been lifted.
    """
    deadline = time.monotonic() + DENIAL_WAIT
    while True:
        try:
            result = attempt()
        except PermissionError:
            if (verb, path) in _still_denied or time.monotonic() > deadline or path.is_dir():
                _still_denied.add((verb, path))
                raise
            time.sleep(POLL)
        else:
            _still_denied.discard((verb, path))
            return result

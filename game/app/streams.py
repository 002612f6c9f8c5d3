"""Standard output and standard error that never raise, so that no game or long run ends over a message."""

import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

READER_GONE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    """The text with its control characters spelt out, so that a mod's words cannot command a terminal."""
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))


class GuardedStream:
    """A text stream that keeps its errors instead of raising them."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # a program with no console has None
        self._error: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a file's name may not fit the console's encoding

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(self._stream.write, text)
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def finish(self) -> str | None:
        """Flush, and return why writing has failed, unless it is that the reader left, as `head` does."""
        self.flush()
        if self._error is None:
            return None
        # Python flushes once more as it exits, and would complain of what is still in the buffer.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._error.errno in (errno.EPIPE, READER_GONE):
            return None
        return self._error.strerror or str(self._error)

    def _attempt(self, operation: Callable[..., object], *arguments: str) -> None:
        try:
            operation(*arguments)
        except OSError as error:
            self._error = self._error or error


@contextmanager
def guarded_streams() -> Iterator[tuple[GuardedStream, GuardedStream]]:
    """Within the block, these two stand in for `sys.stdout` and `sys.stderr`."""
    out, errors = GuardedStream(sys.stdout), GuardedStream(sys.stderr)
    with redirect_stdout(out), redirect_stderr(errors):
        try:
            yield out, errors
        finally:
            out.finish()
            errors.finish()

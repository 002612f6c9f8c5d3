"""Trouble with files, on its way to the player."""

import contextlib
import sys
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.errors import UserError
from game.storage.sharing import BusyError


class Notice(NamedTuple):
    """A line of the translations, and the name that goes in it."""

    text_key: str
    name: str = ""


class Notices:
    """Each is printed in full on standard error, and waits here to be shown briefly in the window."""

    def __init__(self) -> None:
        self.waiting: list[Notice] = []
        self.failed_writes = 0
        """How many there have been, told or not."""
        self._write_has_failed = False

    def tell(self, notice: Notice, detail: str) -> None:
        print(f"arena-doble: {detail}", file=sys.stderr)
        self.waiting.append(notice)

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        """A failure inside is swallowed. Only the first is told, since a full disk fails every time."""
        try:
            yield
        except BusyError as error:
            self.failed_writes += 1
            self.tell(Notice("storage.busy", error.path.name), f"{error}. It will be tried again.")
        except (UserError, OSError) as error:
            self.failed_writes += 1
            if not self._write_has_failed:
                self.tell(Notice("notice.not_saved"), f"{error}. Play goes on without saving.")
            self._write_has_failed = True

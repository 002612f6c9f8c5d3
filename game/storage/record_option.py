"""The file that `--record` names."""

import contextlib
import itertools
from pathlib import Path

from game.engine.errors import UserError
from game.players.recording import Recorder, RecordingError
from game.storage import replay_file
from game.storage.files import check_writable, set_aside, write_atomically, write_new
from game.storage.notices import Notice, Notices
from game.storage.replay_file import NewerRecordingError, UnreadableRecordingError
from game.storage.sharing import BusyError, locked


class RecordingFile:
    """Keeps the last match. Raises UserError at once if the file cannot be written.

    Copies of the game take turns by the `lock` of another path, so that the file's folder gets no lock file.
    """

    def __init__(self, path: Path, notices: Notices, lock: Path | None = None) -> None:
        check_writable(path)
        self._path = path
        self._notices = notices
        self._lock = lock
        self._as_last_seen = self._stamp()
        self.failed = False

    def keep(self, recorder: Recorder, *, even_if_idle: bool = False) -> None:
        if self._stamp() and not (even_if_idle or recorder.has_input):
            return
        content = replay_file.encode(recorder.recording())
        try:
            try:
                with locked(self._lock) if self._lock else contextlib.nullcontext():
                    self._replace_with(content)
            except (BusyError, NewerRecordingError, UnreadableRecordingError) as error:
                self._go_on_beside_it(content, error)
            self.failed = False
        except UserError as error:
            self._notices.failed_writes += 1
            if not self.failed:
                self._notices.tell(Notice("notice.not_recorded"), str(error))
            self.failed = True

    def _replace_with(self, content: bytes) -> None:
        if stamp := self._stamp():
            try:
                replay_file.peek(self._path)
            except (NewerRecordingError, UnreadableRecordingError):
                raise
            except RecordingError as error:
                kept = set_aside(self._path)
                self._notices.tell(Notice("storage.kept_aside", kept.name), f"{error}; kept as {kept}")
            else:
                if stamp != self._as_last_seen:
                    raise BusyError(self._path, "another copy of the game has recorded a match in it")
        write_atomically(self._path, content)
        self._as_last_seen = self._stamp()

    def _go_on_beside_it(self, content: bytes, cause: UserError) -> None:
        path = self._path
        self._path = write_new((path.with_stem(f"{path.stem}-{n}") for n in itertools.count(2)), content)
        self._as_last_seen = self._stamp()
        self._notices.tell(
            Notice("storage.recording_moved", self._path.name), f"{cause}; recording to {self._path}"
        )

    def _stamp(self) -> tuple[int, int, int] | None:
        """This changes whenever the file is written. It is None if the file is missing or empty."""
        try:
            found = self._path.stat()
        except OSError:
            return None
        return (found.st_ino, found.st_mtime_ns, found.st_size) if found.st_size else None

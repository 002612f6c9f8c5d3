"""The file that `--record` names."""

from pathlib import Path

from game.engine.errors import UserError
from game.players.recording import Recorder, RecordingError
from game.storage import replay_file
from game.storage.files import check_writable, set_aside, write_atomically
from game.storage.notices import Notice, Notices


class RecordingFile:
    """Keeps the last match. Raises UserError at once if the file cannot be written."""

    def __init__(self, path: Path, notices: Notices) -> None:
        check_writable(path)
        self._path = path
        self._notices = notices
        self.failed = False

    def keep(self, recorder: Recorder) -> None:
        if self._holds_something() and not recorder.has_input:
            return
        try:
            self._protect_other_content()
            write_atomically(self._path, replay_file.encode(recorder.recording()))
            self.failed = False
        except UserError as error:
            if not self.failed:
                self._notices.tell(Notice("notice.not_recorded"), str(error))
            self.failed = True

    def _holds_something(self) -> bool:
        try:
            return self._path.stat().st_size > 0
        except OSError:
            return False

    def _protect_other_content(self) -> None:
        if not self._holds_something():
            return
        try:
            replay_file.peek(self._path)
        except RecordingError as error:
            kept = set_aside(self._path)
            self._notices.tell(Notice("notice.set_aside", kept.name), f"{error}; kept as {kept}")

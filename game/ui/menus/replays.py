"""The list of kept matches."""

from collections.abc import Callable
from functools import partial

from game.content.figures import TICK_RATE
from game.players.recording import Recording, RecordingError
from game.storage import replay_file
from game.storage.notices import Notice
from game.storage.replay_shelf import RECENT, Entry
from game.ui.menu import Menu
from game.ui.shell import Shell
from game.ui.stages.replay import ReplayStage
from game.ui.stages.ring import names_of
from game.ui.widgets import Row, button, switch

PIN = "◆"


class ReplaysMenu(Menu):
    title_key = "main.replays"
    width = 620

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entries = shell.store.replays.entries()

    def rows(self) -> list[Row]:
        rows = [self._row(entry) for entry in self._entries]
        empty = button(self.texts("replay.none"), None, hint=self.texts("replay.kept_hint", count=RECENT))
        return [*(rows or [empty]), self.back_row()]

    def _row(self, entry: Entry) -> Row:
        label = f"{PIN} {entry.title}" if entry.pinned else entry.title
        card = partial(EntryMenu, self.shell, entry, self._reload)
        if entry.recording is None:
            return button(label, partial(_watch, self.shell, entry), self.texts("replay.damaged"))
        names = names_of(entry.recording.players, self.texts, entry.recording.classes)
        versus = self.texts("replay.versus", first=names[0], second=names[1])
        return button(label, lambda: self.shell.open(card()), self._outcome(entry.recording), versus)

    def _outcome(self, recording: Recording) -> str:
        texts, result = self.texts, recording.result
        if result in ("p1", "p2"):
            outcome = texts("result.winner", number=1 if result == "p1" else 2)
        else:
            outcome = texts("result.draw" if result else "replay.unfinished")
        return f"{texts(f'rules.{recording.rules}')} · {outcome} · {round(recording.length / TICK_RATE)} s"

    def _reload(self) -> None:
        self._entries = self.shell.store.replays.entries()


class EntryMenu(Menu):
    title_key = "replay.title"

    def __init__(self, shell: Shell, entry: Entry, on_change: Callable[[], None]) -> None:
        super().__init__(shell)
        self._entry, self._on_change = entry, on_change

    def rows(self) -> list[Row]:
        texts, entry = self.texts, self._entry
        return [
            button(texts("replay.watch"), partial(_watch, self.shell, entry), entry.title),
            switch(texts, "replay.pinned", entry.pinned, self._pin, texts("replay.kept_hint", count=RECENT)),
            self.back_row(),
        ]

    def _pin(self, pinned: bool) -> None:
        self._entry = self.shell.store.replays.set_pinned(self._entry, pinned)
        self._on_change()


def _watch(shell: Shell, entry: Entry) -> None:
    try:
        recording, _ = replay_file.verify(entry.path)
    except RecordingError as error:
        shell.store.notices.tell(Notice("notice.bad_replay", entry.path.name), str(error))
    else:
        shell.show(ReplayStage(shell, recording))

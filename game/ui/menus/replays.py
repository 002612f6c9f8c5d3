"""The list of kept matches."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.arcade import arcade
from game.content.figures import TICK_RATE
from game.content.gladiators import FRAME_RATE
from game.content.texts import Texts
from game.modding import stamps
from game.modding.parts import RuleSet
from game.modding.registry import registry
from game.players.fight_recording import FightRecording
from game.players.recording import ChangedModError, MissingClassError, MissingModError, RecordingError
from game.roster import class_name
from game.storage import replay_file
from game.storage.notices import Notice
from game.storage.replay_file import NewerRecordingError, Summary, UnreadableRecordingError
from game.storage.replay_shelf import RECENT, Entry
from game.ui.menu import MOST_ROWS, Menu
from game.ui.shell import Shell
from game.ui.stages.replay import viewer_of
from game.ui.stages.ring import names_of
from game.ui.widgets import Row, button, switch

PIN = "◆"
LONGEST_CLASS_NAME = 20
MOST_CLASSES_NAMED = 3  # of a team
UNREAD = button("", None)


class ReplaysMenu(Menu):
    title_key = "main.replays"
    width = 620

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._reload()

    def rows(self) -> list[Row]:
        """A file is read only once its row may be on screen."""
        for number in range(
            max(0, self.selected - MOST_ROWS), min(self.selected + MOST_ROWS, len(self._rows))
        ):
            if self._rows[number] is UNREAD:
                self._rows[number] = self._row(self._entries[number])
        empty = button(self.texts("replay.none"), None, hint=self.texts("kept.hint", count=RECENT))
        return [*(self._rows or [empty]), self.back_row()]

    def _row(self, entry: Entry) -> Row:
        texts, label = self.texts, f"{PIN} {entry.title}" if entry.pinned else entry.title
        try:
            summary = replay_file.summarise(entry.path)
        except RecordingError as error:
            key = {NewerRecordingError: "storage.newer", UnreadableRecordingError: "storage.unreadable"}
            return button(
                label, partial(_watch, self.shell, entry), texts(key.get(type(error), "replay.damaged"))
            )
        card = partial(EntryMenu, self.shell, entry, self._reload)
        return button(label, lambda: self.shell.open(card()), self._outcome(summary), _who(summary, texts))

    def _outcome(self, summary: Summary) -> str:
        texts, (header, length) = self.texts, summary
        if missing := stamps.missing(header.needs):
            return texts("storage.needs_mod", name=_listed([stamp.id for stamp in missing]))
        if header.missing_classes:
            return texts("storage.needs_class", name=_listed(header.missing_classes))
        if isinstance(header, FightRecording):
            outcome = texts("result.draw")
            if isinstance(header.result, int):
                outcome = texts("arcade.lost", name=_team_name(header, header.result, texts))
            return f"{texts('main.coliseum')} · {outcome} · {round(length / FRAME_RATE)} s"
        if header.result == "p2" and (rival := arcade().rival(header.rival)):
            outcome = texts("arcade.lost", name=texts(f"rival.{rival.id}"))
        elif header.result in ("p1", "p2"):
            outcome = texts("result.winner", number=1 if header.result == "p1" else 2)
        else:
            outcome = texts("result.draw" if header.result else "replay.unfinished")
        rule_set = registry().all(RuleSet).get(header.rules)
        rules = rule_set.name(texts) if rule_set else header.rules
        return f"{rules} · {outcome} · {round(length / TICK_RATE)} s"

    def _reload(self) -> None:
        self._entries = self.shell.store.replays.entries(read=False)
        self._rows = [UNREAD] * len(self._entries)


class EntryMenu(Menu):
    title_key = "replay.title"

    def __init__(self, shell: Shell, entry: Entry, on_change: Callable[[], None]) -> None:
        super().__init__(shell)
        self._entry, self._on_change = entry, on_change

    def rows(self) -> list[Row]:
        texts, entry = self.texts, self._entry
        return [
            button(texts("replay.watch"), partial(_watch, self.shell, entry), entry.title),
            switch(texts, "replay.pinned", entry.pinned, self._pin, texts("kept.hint", count=RECENT)),
            self.back_row(),
        ]

    def _pin(self, pinned: bool) -> None:
        self._entry = self.shell.store.replays.set_pinned(self._entry, pinned)
        self._on_change()


def _who(summary: Summary, texts: Texts) -> str:
    header = summary.header
    if not isinstance(header, FightRecording):
        first, second = names_of(header.players, texts, header.classes, arcade().rival(header.rival))
    elif len(header.teams) == 2:
        first, second = (
            f"{_team_name(header, number, texts)} ({_members(team, texts)})"
            for number, team in enumerate(header.teams)
        )
    else:
        return texts("kept.sides", gladiators=len(header.classes), sides=len(header.teams))
    return texts("replay.versus", first=first, second=second)


def _team_name(fight: FightRecording, team: int, texts: Texts) -> str:
    """As on the HUD."""
    if fight.team_names:
        return fight.team_names[team]
    if len(fight.teams[team]) == 1:
        return fight.names[sum(map(len, fight.teams[:team]))]
    return texts("coliseum.team", number=team + 1)


def _members(team: Sequence[str], texts: Texts) -> str:
    if len(team) > MOST_CLASSES_NAMED:
        return str(len(team))
    return ", ".join(class_name(name, texts) for name in team)


def _watch(shell: Shell, entry: Entry) -> None:
    try:
        recording = replay_file.check(entry.path)
    except RecordingError as error:
        shell.store.notices.tell(_notice_of(error, entry), str(error))
    else:
        shell.show(viewer_of(shell, recording))


def _notice_of(error: RecordingError, entry: Entry) -> Notice:
    match error:
        case MissingModError():
            return Notice("storage.install_mod", _listed(error.names))
        case ChangedModError():
            return Notice("storage.mod_changed", _listed(error.names))
        case MissingClassError():
            return Notice("storage.install_class", _listed(error.names))
        case NewerRecordingError():
            return Notice("storage.update", entry.path.name)
    return Notice("notice.bad_replay", entry.path.name)


def _listed(classes: Sequence[str]) -> str:
    return ", ".join(name[:LONGEST_CLASS_NAME] for name in classes)

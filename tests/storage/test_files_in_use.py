"""Files that another program has open. Windows then denies access to them; elsewhere that is imitated."""

import contextlib
import os
import shutil
import sys
import threading
from pathlib import Path

import pytest

from game.app.scenes import perform, title_card
from game.engine.errors import UserError
from game.engine.home import Home
from game.storage import replay_file
from game.storage.arcade_results import Win
from game.storage.files import check_writable
from game.storage.saves import Saves, read_save
from game.storage.store import Store
from tests.storage.test_recordings import recorded
from tests.support.desktop import ROOT

KEPT = ["settings.toml", "arcade.json", "minigames.json", "saves/1.json"]


@contextlib.contextmanager
def scanning(path, *, readable):
    """The file cannot be replaced or moved, nor perhaps read."""
    if sys.platform == "win32":
        import _winapi as win

        handle = win.CreateFile(str(path), win.GENERIC_READ, int(readable), 0, win.OPEN_EXISTING, 0, 0)
        yield
        win.CloseHandle(handle)
        return

    def denying(real):
        def call(*arguments, **options):
            if path in arguments[:2]:
                raise PermissionError(13, "Access is denied")
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", denying(os.replace))
        if not readable:
            patch.setattr(Path, "open", denying(Path.open))
        yield


@contextlib.contextmanager
def for_a_moment(scan):
    with contextlib.ExitStack() as stack:
        stack.enter_context(scan)
        timer = threading.Timer(0.2, stack.close)
        timer.start()
        yield
        timer.join()


@pytest.fixture
def sample(home):
    return shutil.copytree(ROOT / "tests/samples/home-1", home)


@pytest.fixture
def little_patience(monkeypatch):
    monkeypatch.setattr("game.storage.sharing.DENIAL_WAIT", 0.02)


@pytest.mark.parametrize("readable", [True, False])
def test_a_passing_scan_is_waited_for(sample, readable):
    with for_a_moment(scanning(sample / "minigames.json", readable=readable)):
        store = Store(Home.usual())
        store.scores.offer("new", "", 7)
    scores = Store(Home.usual()).scores
    assert (scores.best("new"), scores.best("espadas", "force"), store.notices.waiting) == (7, 2710, [])


@pytest.mark.usefixtures("little_patience")
@pytest.mark.parametrize("readable", [True, False])
def test_a_long_scan_costs_neither_what_the_files_held_nor_what_changed(sample, readable):
    with contextlib.ExitStack() as stack:
        for name in KEPT:
            stack.enter_context(scanning(sample / name, readable=readable))
        shell = title_card(sample)
        store = shell.store
        shell.change(audio_delay=5)
        store.scores.offer("new", "", 7)
        store.keep_results(store.results.with_win("new", Win(1, 1)))
        assert Saves(sample / "saves", store.notices).look(1).state == ("saved" if readable else "barred")
    assert {notice.name for notice in store.notices.waiting} >= set(KEPT[:3])
    store.flush()
    again = title_card(sample)
    assert (again.settings.music, again.settings.audio_delay) == (20, 5)
    assert (again.store.scores.best("espadas", "force"), again.store.scores.best("new")) == (2710, 7)
    assert set(again.store.results.wins) == {"chispa", "new"}
    assert not list(sample.rglob("*.kept-*"))


@pytest.mark.usefixtures("little_patience")
@pytest.mark.parametrize("readable", [True, False])
def test_a_story_left_during_a_long_scan_is_saved_in_another_slot(sample, readable):
    shell = perform(title_card(sample), "escape >main.adventure >story.go_on :5")
    with scanning(sample / "saves/1.json", readable=readable):
        perform(shell, "do=give,sable :5").stage.close()
    first, second = (read_save(sample / f"saves/{n}.json").bookmark.progress.items for n in (1, 2))
    assert ("sable" in first, "sable" in second) == (False, True)


@pytest.mark.usefixtures("little_patience")
@pytest.mark.parametrize("readable", [True, False])
def test_a_match_is_recorded_beside_a_file_that_is_being_scanned(tmp_path, readable):
    store = Store(Home.usual(), tmp_path / "last")
    store.keep_match(recorded(10))
    with scanning(tmp_path / "last", readable=readable):
        store.keep_match(recorded(20))
    lengths = {path.name: replay_file.peek(path).length for path in tmp_path.glob("last*")}
    assert lengths == {"last": 10, "last-2": 20}


def test_a_protected_folder_is_refused_after_one_try(tmp_path, monkeypatch):
    tries = []

    def denied(*arguments):
        tries.append(arguments)
        assert len(tries) == 1
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", denied)
        patch.setattr("tempfile._os", type("Windows", (), {**vars(os), "name": "nt"}))
        with pytest.raises(UserError, match="Access is denied"):
            check_writable(tmp_path / "match.replay")

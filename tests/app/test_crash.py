"""What is kept after an exception. The window's part is in tests/window."""

import shutil

import pytest

from game.app.crash import KEPT_LOGS, describe, rescue
from game.app.scenes import perform, title_card
from game.content.texts import LANGUAGES
from game.ui.menus.crash import CrashCard
from tests.support.screens import drawn, shown


def test_a_stage_that_cannot_save_is_owned_up_to_and_both_errors_are_logged(shell):
    shell.stage.close = lambda: [][0]
    crash = rescue(shell, KeyError("first"))
    assert "could not be saved" in describe(crash)
    assert all(name in crash.log.read_text() for name in ("KeyError: 'first'", "IndexError"))


def test_with_nowhere_to_write_the_card_claims_nothing(shell, home):
    home.write_text("a file, where the folder should be")
    shell.open(CrashCard(shell, rescue(shell, KeyError())))
    assert {shell.texts("crash.not_saved"), shell.texts("crash.no_log")} <= set(shown(shell))


def test_only_the_latest_logs_are_kept(shell, home):
    logs = [rescue(perform(shell, ":1"), KeyError()).log for _ in range(KEPT_LOGS + 3)]
    assert len(list(home.glob("logs/*"))) == KEPT_LOGS
    assert logs[-1].exists()


def test_the_keys_of_a_fight_do_not_dismiss_the_card(shell):
    shell.open(card := CrashCard(shell, rescue(shell, KeyError())))
    assert perform(shell, "enter :200 j k space").top is card
    assert perform(shell, "enter").top is not card


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_message_fits_a_narrow_window(shell, language):
    shell.change(language=language)
    shell.open(CrashCard(shell, rescue(shell, ValueError("{0}\n\0\udc80 " + "long " * 10**4))))
    assert all(0 <= label.box.x < label.box.right <= 720 for label in drawn(shell, (720, 900)).labels)


def test_a_story_that_the_disk_refuses_is_not_called_saved(home):
    perform(title_card(home), "visit=isla saved=1")
    shell = perform(title_card(home), "escape >main.adventure >story.go_on do=give,machete")
    shutil.rmtree(home / "saves")
    (home / "saves").write_text("a file, where the folder should be")
    crash = rescue(shell, KeyError())
    assert crash.log
    assert not crash.is_saved


def test_a_match_that_the_disk_refuses_is_not_called_saved(shell, home):
    home.mkdir()
    (home / "replays").write_text("a file, where the folder should be")
    assert not rescue(perform(shell, "enter d:700"), KeyError()).is_saved

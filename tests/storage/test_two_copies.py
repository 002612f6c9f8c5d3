"""Several copies of the game on one folder."""

import os
import time

import pytest

from game.app.scenes import perform, title_card
from game.content.controls import Slot
from game.content.settings import Settings
from game.engine.home import Home
from game.storage import replay_file
from game.storage.arcade_results import Best, Results, Win
from game.storage.saves import read_save
from game.storage.store import Store
from tests.storage.test_recordings import recorded
from tests.support.copies import copies, kill
from tests.support.screens import choose, shown

CONTINUE, LEAVE = "escape >main.adventure >story.go_on :10", ":10 escape >menu.main"
HOLDING = """
from game.storage.sharing import locked
with locked(home.data / {!r}):
    wait()
"""


def two_stories(home, slots="saved=1"):
    perform(title_card(home, "en"), f"visit=isla {slots}")
    return [perform(title_card(home), CONTINUE) for _ in range(2)]


def items_in(home, slot):
    shell = choose(perform(title_card(home), "escape >main.adventure >story.load"), f"Slot {slot}")
    return shell.stage.story.progress.items


def rebind(shell, action, key):
    shell.change(keys=shell.settings.keys.rebound(Slot("p1", action), key))


@pytest.mark.parametrize("order", [1, -1])
def test_an_idle_copy_neither_undoes_progress_nor_takes_a_slot(home, order):
    played, idle = two_stories(home)
    for shell, script in [(played, f"do=give,machete {LEAVE}"), (idle, LEAVE)][::order]:
        perform(shell, script)
    assert perform(title_card(home), CONTINUE).stage.story.progress.items == ["machete"]
    assert not (home / "saves/2.json").exists()


@pytest.mark.parametrize(("slots", "free"), [("saved=1", 2), ("saved=3 saved=2 saved=1", 4)])
def test_a_story_that_diverged_goes_on_in_a_free_slot(home, slots, free):
    first, second = two_stories(home, slots)
    perform(first, f"do=give,machete {LEAVE}")
    perform(second, f"do=give,sable {LEAVE} :20")
    assert any(f"goes on in slot {free}" in line for line in shown(second))
    assert (items_in(home, 1), items_in(home, free)) == (["machete"], ["sable"])


def test_a_menu_left_open_continues_from_the_newer_save(home):
    played, _ = two_stories(home)
    waiting = perform(title_card(home), "escape >main.adventure")
    perform(played, f"do=give,machete {LEAVE}")
    assert perform(waiting, ">story.go_on").stage.story.progress.items == ["machete"]


def test_a_new_story_does_not_take_a_slot_that_was_filled_meanwhile(home):
    new = perform(title_card(home), "escape >main.adventure >story.new enter")
    perform(title_card(home), "visit=isla do=give,machete saved=1")
    perform(new, "e:3 " * 120).stage.close()
    kept = [read_save(home / f"saves/{slot}.json").bookmark.progress.items for slot in (1, 2)]
    assert kept == [["machete"], ["cuaderno"]]


def test_settings_changed_in_different_entries_are_merged(home):
    first, second = title_card(home), title_card(home)
    first.change(music=10)
    rebind(first, "skill", "h")
    second.change(effects=20)
    rebind(second, "attack1", "n")
    first.change(music=30)
    keys = first.settings.keys.rebound(Slot("p1", "attack1"), "n")
    assert title_card(home).settings == Settings(music=30, effects=20, keys=keys)
    assert not list(home.glob("*.kept-*"))


@pytest.mark.parametrize(
    "change",
    [
        lambda shell, side: shell.change(music=10 * side),
        lambda shell, side: rebind(shell, ("skill", "attack1")[side], "h"),
    ],
)
def test_of_two_settings_that_clash_the_later_holds_and_the_other_is_kept(home, change):
    first, second = title_card(home), title_card(home)
    change(first, 0)
    theirs = (home / "settings.toml").read_bytes()
    change(second, 1)
    assert title_card(home).settings == second.settings
    assert (home / "settings.toml.kept-1").read_bytes() == theirs
    assert any("settings.toml.kept-1" in line for line in shown(perform(second, ":20")))


def test_the_best_scores_and_results_of_both_are_kept(home):
    first, second = Store(Home.usual()), Store(Home.usual())
    assert (first.scores.offer("batu", "", 9), second.scores.offer("batu", "", 5)) == (True, False)
    first.keep_results(Results({"a": Win(5, 1), "b": Win(9, 1)}, 80, Results({"a": Win(7, 1)})))
    second.keep_results(Results({"a": Win(6, 1), "b": Win(8, 1)}, 90, Results({"c": Win(3, 1)}, 70)))
    both = Results({"a": Win(5, 1), "b": Win(8, 1)}, 80, Results({"a": Win(7, 1), "c": Win(3, 1)}, 70))
    assert (Store(Home.usual()).results, Store(Home.usual()).scores.best("batu")) == (both, 9)


def test_the_best_arcade_runs_of_both_are_kept(home):
    first, second = Store(Home.usual()), Store(Home.usual())
    first.keep_results(Results(scores={"a": Best(900, 2), "b": Best(5, 1)}))
    second.keep_results(Results(scores={"a": Best(800, 3), "c": Best(7, 1)}))
    first.keep_results(first.results.with_win("chispa", Win(5, 1)))
    assert Store(Home.usual()).results.scores == {"a": Best(900, 3), "b": Best(5, 1), "c": Best(7, 1)}


def test_a_match_recorded_by_another_copy_is_not_replaced(tmp_path):
    first, second = (Store(Home.usual(), tmp_path / "last.replay") for _ in range(2))
    for store, ticks in ((first, 10), (second, 20), (first, 30), (second, 40)):
        store.keep_match(recorded(ticks))
    lengths = {path.name: replay_file.peek(path).length for path in tmp_path.glob("*last*")}
    assert lengths == {"last.replay": 30, "last-2.replay": 40}
    assert [notice.name for notice in second.notices.waiting] == ["last-2.replay"]


def test_a_replay_pinned_in_both_is_pinned_once(home):
    first, second = Store(Home.usual()), Store(Home.usual())
    first.replays.add(recorded(10).recording())
    (entry,) = second.replays.entries()
    assert first.replays.set_pinned(entry, True) == second.replays.set_pinned(entry, True)
    assert (len(second.replays.paths()), second.notices.waiting) == (1, [])


def test_processes_that_write_at_the_same_moment_lose_nothing(home, tmp_path):
    perform(title_card(home, "en"), "visit=isla saved=1")
    program = f"""
from game.storage.album import keep_picture
from game.storage.arcade_results import Win
from tests.storage.test_recordings import recorded
shell, match = perform(title_card(home.data), {CONTINUE!r}), recorded(10 + me)
store = Store(home, home.data.parent / "last.replay")
perform(shell, "do=give," + ("machete", "sable", "sushi")[me])
wait()
shell.stage.close()
store.keep_match(match)
for n in range(1, 7):
    shell.change(**{{("music", "effects", "audio_delay")[me]: n}})
    store.scores.offer(f"{{me}}-{{n}}", "", n)
    store.keep_results(store.results.with_win(f"{{me}}-{{n}}", Win(n, 1)))
    store.replays.add(match.recording())
    keep_picture(home.album, "photo", f"{{me}}-{{n}}".encode())
"""
    with copies(program, 3):
        names = {f"{me}-{n}" for me in range(3) for n in range(1, 7)}
    store = Store(Home.usual())
    assert store.settings.load() == Settings("en", music=6, effects=6, audio_delay=6)
    assert set(store.results.wins) == {name for name in names if store.scores.best(name)} == names
    assert {path.read_text() for path in (home / "album").iterdir()} == names
    assert sorted(entry.recording.length for entry in store.replays.entries()) == sorted([10, 11, 12] * 6)
    assert sorted(replay_file.peek(path).length for path in tmp_path.glob("*.replay")) == [10, 11, 12]
    assert sorted(items_in(home, slot) for slot in (1, 2, 3)) == [["machete"], ["sable"], ["sushi"]]


def test_a_stuck_copy_only_delays_a_score_and_its_lock_dies_with_it(home, monkeypatch):
    monkeypatch.setattr("game.storage.sharing.LOCK_WAIT", 0.05)
    store = Store(Home.usual())
    with copies(HOLDING.format("minigames.json")) as (other,):
        store.scores.offer("batu", "", 9)
        assert [notice.name for notice in store.notices.waiting] == ["minigames.json"]
        kill(other)
    store.flush()
    assert Store(Home.usual()).scores.best("batu") == 9


def test_a_story_whose_slot_a_stuck_copy_holds_is_saved_in_another(home, monkeypatch):
    monkeypatch.setattr("game.storage.sharing.LOCK_WAIT", 0.05)
    shell, _ = two_stories(home)
    with copies(HOLDING.format("saves/1.json")):
        perform(shell, f"do=give,machete {LEAVE}")
    assert items_in(home, 2) == ["machete"]


def test_a_killed_copys_temporary_file_is_cleared_and_a_live_ones_is_not(home):
    program = """
from game.storage.album import keep_picture
os.fsync = lambda _: wait()
keep_picture(home.album, str(me), b"picture")
"""
    with copies(program, 2) as (killed, _):
        kill(killed)
        (home / "album/notes.tmp").touch()
        Store(Home.usual())
        assert len(list((home / "album").iterdir())) == 3  # too recent to be sure of
        for path in (home / "album").iterdir():
            os.utime(path, (time.time() - 120,) * 2)
        Store(Home.usual())
    assert sorted(path.name for path in (home / "album").iterdir()) == ["1-1.png", "notes.tmp"]

import pytest

from game.app.scenes import SCENES, perform
from tests.support.screens import choose, fighters, point_at, shown


@pytest.fixture
def viewer(shell):
    return perform(shell, SCENES["replays"] + " >result.winner,1 @replay.watch j:0")


def tick(shell):
    return shell.stage.duel.tick


def test_the_list_has_the_matches_played_newest_first(staged):
    outcomes = [line for line in shown(staged("replays")) if line.startswith("Clásicas")]
    assert [line.split(" · ")[1] for line in outcomes] == ["Player 1 gana", "Sin terminar"]


def test_pause_speed_single_ticks_and_seeking(viewer):
    assert tick(perform(viewer, ":100 space:50")) == 100
    assert tick(perform(viewer, "l l k")) == 101
    assert tick(perform(viewer, "d d d a")) == 301
    assert tick(perform(viewer, "w space:50")) == 401
    assert tick(perform(viewer, "s:0 s:0 :100")) == 451
    assert tick(perform(viewer, "space " + "a " * 9)) == 0
    assert perform(viewer, "d " * 20).stage.duel.result == "p1"


def test_the_timeline_takes_clicks(viewer):
    point_at(viewer, "▶ ×1", shift=600)
    assert 0.4 < tick(viewer) / viewer.stage.playback.length < 0.6


def test_taking_over_carries_on_from_that_tick(viewer):
    before = fighters(perform(viewer, ":680"))
    assert fighters(perform(viewer, "enter:100")) == before
    assert fighters(perform(viewer, ":60 s:20"))[0]["z"] == pytest.approx(before[0]["z"] + 0.84)
    assert tick(viewer) == 760


def test_a_take_over_with_nothing_pressed_is_not_kept(viewer):
    perform(viewer, ":600 enter:700 r")
    assert len(viewer.store.replays.paths()) == 2


def test_a_finished_fight_cannot_be_taken_over(viewer):
    stage = viewer.stage
    assert perform(viewer, "d " * 20 + "enter").stage is stage


def test_a_damaged_replay_is_named_and_the_list_goes_on(shell, home):
    (home / "replays").mkdir(parents=True)
    (home / "replays/broken.replay").write_text("{")
    choose(perform(shell, "escape"), "Repeticiones", "broken")
    assert {"Archivo dañado", "No se puede reproducir broken.replay"} <= set(shown(shell))

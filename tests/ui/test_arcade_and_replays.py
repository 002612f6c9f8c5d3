import pytest

from game.app.scenes import SCENES, perform, title_card
from game.content.rivals import rivals
from game.players.bots import new_bot
from game.ui.inputs import KeyEvent, StickEvent
from tests.support.screens import choose, fighters, point_at, shown

BUTTONS = {"attack1": "pad_x", "attack2": "pad_y", "attack3": "pad_b", "skill": "pad_a"}


def fight_well(shell):
    """The hard CPU's decisions, entered on Player 1's pad."""
    perform(shell, f":{shell.stage.waits}")
    coach = new_bot("hard", shell.stage.duel, 0)
    while shell.stage.is_playing:
        intent = coach.next_intent()
        shell.handle(StickEvent(0, 0, *intent.move))
        for down in (True, False) * bool(intent.attack):
            shell.handle(KeyEvent(0, BUTTONS[intent.attack], down, 0))
        shell.tick()
    return perform(shell, ":170").stage.duel


def test_the_ladder_is_climbed_in_order_and_its_best_results_are_kept(shell, home):
    shell.change(dead_zone=5)
    choose(perform(shell, "escape"), "Arcade", "Subir la escalera")
    beaten, seconds = [], 0
    while not shell.cards:
        name, duel = shell.stage.names()[1], fight_well(shell)
        beaten += [name] * (duel.result == "p1")
        seconds += 60 - duel.state()["time_left"]
        assert seconds < 900
        perform(shell, "enter:0")
    assert beaten == ["Chispa", "Garza", "Yunque", "Trompo", "Centella", "Eclipse"]

    again = choose(perform(title_card(home), "escape"), "Arcade")
    assert list(again.store.results.wins) == [rung.id for rung in rivals().ladder]
    assert f"{seconds:.2f} s" in shown(again)
    assert "Bloqueado" not in shown(again)


def test_a_win_is_on_disk_before_its_card_is_left(shell, home):
    shell.change(dead_zone=5)
    assert fight_well(choose(perform(shell, "escape"), "Arcade", "1  Chispa")).result == "p1"
    assert list(title_card(home).store.results.wins) == ["chispa"]


def test_a_locked_rival_cannot_be_picked_and_a_defeat_keeps_nothing(shell):
    choose(perform(shell, "escape"), "Arcade", "2  Garza")
    assert shown(shell)[0] == "Arcade"
    assert "Chispa gana" in shown(perform(choose(shell, "1  Chispa"), ":3000"))
    assert shell.store.results.wins == {}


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

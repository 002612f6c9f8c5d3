import pytest

from game import Duel
from game.app.scenes import SCENES, perform
from game.content.sounds import recipes
from tests.support.screens import Ear, choose, fighters, shown


def test_the_title_card_has_its_words_and_both_players_keys(shell):
    labels = shown(shell)
    text = " ".join(labels)
    assert labels[0] == "Arena Doble"
    assert "Pelea local 1 vs 1. Baja la vida del rival antes de que el reloj llegue a cero." in text
    assert "Si empatan o termina el tiempo, gana quien tenga más vida. Pulsa R para reiniciar." in text
    assert {"Ataque 1", "Ataque 2", "Ataque 3", "Habilidad", *"WASDJKLU↑←↓→1234"} <= set(labels)
    assert all(word in text for word in ("Enter", "Espacio", "Esc", "menú", "pausa", "Coliseo", "Aventura"))


@pytest.mark.parametrize("key", ["enter", "num_enter", "space", "r", "j", "k", "l", "u", "1", "4", "num_2"])
def test_these_keys_start_the_fight_and_throw_no_blow(shell, key):
    perform(shell, f":50 {key}:3")
    assert shell.stage.duel.tick == 3
    assert [fighter["attack"] for fighter in fighters(shell)] == [None, None]


def test_other_keys_leave_the_title_up_and_the_clock_still(shell):
    perform(shell, "w:10 left:10 x:10")
    assert (shown(shell)[0], shell.stage.duel.tick) == ("Arena Doble", 0)


def test_the_fight_shows_the_hud_and_no_card(staged):
    assert shown(staged("start")) == ["■ P1", "100", "P2 ▲", "100", "58"]


def test_the_result_card_returns(staged):
    assert {"Player 1 gana", "Pulsa R para reiniciar el combate."} <= set(shown(staged("result")))


def test_mashing_does_not_dismiss_the_result(shell):
    perform(shell, SCENES["result"] + " j:5 1:5")
    assert "Player 1 gana" in shown(shell)


@pytest.mark.parametrize("scene", ["title", "combo", "skill", "pause", "result", "breakdown"])
def test_r_leaves_nothing_of_the_last_match(shell, scene):
    fresh = Duel()
    fresh.step()
    perform(shell, f"{SCENES[scene]} l:0 r")
    assert shell.stage.duel.snapshot() == fresh.snapshot()
    assert shown(shell) == ["■ P1", "100", "P2 ▲", "100", "60"]


def test_escape_pauses_and_presses_made_meanwhile_are_dropped(shell):
    perform(shell, "r:10 escape:50 l:5")
    assert (shell.stage.duel.tick, shown(shell)[0]) == (10, "Pausa")
    perform(shell, "escape:5")
    assert (shell.stage.duel.tick, fighters(shell)[0]["attack"]) == (15, None)


@pytest.mark.parametrize("scene", ["title", "result"])
@pytest.mark.parametrize("key", ["escape", "i"])
def test_the_menu_opens_from_a_card(shell, scene, key):
    assert "Salir del juego" in shown(perform(shell, f"{SCENES[scene]} {key}"))


def test_only_the_menu_closes_the_window(shell):
    assert perform(shell, "escape " * 5).running
    assert not choose(shell, "Salir del juego").running


def test_the_breakdown_shows_the_match(staged):
    assert {"Resumen del combate", "100%  (7/7)", "100%  (2/2)", "Mejor combo"} <= set(
        shown(staged("breakdown"))
    )


def heard(shell, script):
    shell.speaker = Ear()
    perform(shell, script)
    return shell.speaker.cues


def test_a_combo_swings_and_hits_with_rising_pitch(shell):
    cues = heard(shell, SCENES["combo"])[-6:]
    assert [cue.name for cue in cues] == [f"{kind}_attack{n}" for n in "123" for kind in ("swing", "hit")]
    assert [cue.step for cue in cues[1::2]] == [0, 1, 2]


def test_sounds_come_from_where_the_fighters_stand(shell):
    left, right = heard(shell, "r j 1")[-2:]
    assert left.pan == -right.pan < -0.2


def test_the_last_ten_seconds_tick_and_the_bell_rings(shell):
    names = [cue.name for cue in heard(shell, "r:6100")]
    assert names == ["fight", *["last_seconds"] * 10, "time_up"]


def test_every_cue_is_a_sound_that_exists_and_the_music_follows_the_fight(shell):
    names = {cue.name for cue in heard(shell, SCENES["guard"] + " :40 5+u:70 o:20")}
    assert shell.speaker.track == "fight"
    names |= {
        cue.name for cue in heard(choose(perform(shell, "escape"), "Menú principal"), "k " + SCENES["result"])
    }
    assert shell.speaker.track == "menu"
    expected = {
        "countdown",
        "block",
        "guard_break",
        "dash",
        "skill_blast",
        "knockout",
        "victory",
        "menu_back",
    }
    assert expected <= names <= set(recipes())

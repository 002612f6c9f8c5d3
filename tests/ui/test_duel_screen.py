import pytest

from game import Duel
from game.app.scenes import SCENES, NoWindow, perform
from game.render.overlay import Overlay
from game.ui.duel_screen import DuelScreen


class Window(NoWindow):
    closed = False

    def quit(self):
        self.closed = True


def shown(screen):
    overlay = Overlay(1280, 720)
    screen.draw(overlay, 1.0)
    return [label.lettering.text for label in overlay.labels if label.ink[3] > 0]


def test_the_title_card_has_its_words_and_both_players_keys():
    labels = shown(SCENES["title"]())
    text = " ".join(labels)
    assert labels[0] == "Arena Doble"
    assert "Pelea local 1 vs 1. Baja la vida del rival antes de que el reloj llegue a cero." in text
    assert "Si empatan o termina el tiempo, gana quien tenga más vida. Pulsa R para reiniciar." in text
    assert {"Ataque 1", "Ataque 2", "Ataque 3", "Habilidad", *"WASDJKLU↑←↓→1234"} <= set(labels)
    assert all(word in text for word in ("Enter", "Espacio", "Esc"))


@pytest.mark.parametrize("key", ["enter", "num_enter", "space", "r", "j", "k", "l", "u", "1", "4", "num_2"])
def test_these_keys_start_the_fight_and_throw_no_blow(key):
    screen = DuelScreen(NoWindow())
    perform(screen, f":50 {key}:3")
    assert screen.duel.tick == 3
    assert [fighter["attack"] for fighter in screen.duel.state()["fighters"]] == [None, None]


def test_other_keys_leave_the_title_up_and_the_clock_still():
    screen = DuelScreen(NoWindow())
    perform(screen, "w:10 left:10 x:10")
    assert (screen.at_title, screen.duel.tick) == (True, 0)


def test_the_fight_shows_the_hud_and_no_card():
    assert sorted(shown(SCENES["start"]())) == ["100", "100", "58", "P1", "P2"]


def test_the_result_card_returns():
    assert {"Player 1 gana", "Pulsa R para reiniciar el combate."} <= set(shown(SCENES["result"]()))


def test_mashing_does_not_dismiss_the_result():
    screen = SCENES["result"]()
    perform(screen, "j:5 1:5")
    assert screen.duel.result == "p1"


@pytest.mark.parametrize("scene", ["title", "combo", "skill", "pause", "result"])
def test_r_leaves_nothing_of_the_last_match(scene):
    screen, fresh = SCENES[scene](), Duel()
    perform(screen, "k:0 r:1")
    fresh.step()
    assert screen.duel.snapshot() == fresh.snapshot()
    assert sorted(shown(screen)) == ["100", "100", "60", "P1", "P2"]


def test_escape_pauses_and_presses_made_meanwhile_are_dropped():
    screen = DuelScreen(NoWindow(), at_title=False)
    perform(screen, ":10 escape:50 l:5")
    assert screen.duel.tick == 10
    assert "Pausa" in shown(screen)
    perform(screen, "escape:5")
    assert (screen.duel.tick, screen.duel.state()["fighters"][0]["attack"]) == (15, None)


@pytest.mark.parametrize("scene", ["title", "result"])
def test_escape_opens_the_menu_from_a_card(scene):
    screen = SCENES[scene]()
    perform(screen, "escape:1")
    assert "Menú" in shown(screen)


def test_only_the_menu_closes_the_window():
    window = Window()
    screen = DuelScreen(window)
    perform(screen, "escape:1 " * 5)
    assert not window.closed
    perform(screen, "up:1 enter:1")
    assert window.closed

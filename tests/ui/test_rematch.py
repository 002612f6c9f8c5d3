"""What the result card offers, and the tally of the sitting."""

import pytest

from game.app.scenes import perform
from game.components import Health, Match
from game.ui.stages.duel import DuelStage
from tests.support.screens import point_at, shown, tap

CHOICES = {"Revancha", "Cambiar de clase", "Cambiar de arena", "Resumen"}


def ending(shell, loser=1):
    """Both players move, and time runs out with `loser` behind, or with nobody behind if it is None."""
    duel = perform(shell, "a+right").stage.duel
    if loser is not None:
        duel.world.get(duel.fighters[loser], Health).hp = 1
    duel.world.single(Match).ticks_left = 1
    return perform(shell, ":160")


def tally(shell):
    labels = shown(shell)
    return [labels[at - 1] for at, label in enumerate(labels) if label in ("victoria", "victorias")]


@pytest.fixture
def over(shell):
    return ending(perform(shell, "enter"))


def test_the_card_keeps_its_words_and_enter_is_a_rematch(over):
    assert {"Player 1 gana", "Pulsa R para reiniciar el combate.", *CHOICES} <= set(shown(over))
    assert (perform(over, "enter").stage.is_playing, over.stage.duel.tick) == (True, 1)


def test_the_tally_follows_the_same_two_players_through_every_change(over):
    assert tally(over) == ["1", "0"]
    assert tally(ending(perform(over, ">front.change_class >orb >star"), 0)) == ["1", "1"]
    assert tally(ending(perform(over, ">front.change_arena >volcano/volcano"))) == ["2", "1"]
    assert (over.stage.duel.classes, over.stage.duel.arena) == (("orb", "star"), "volcano")
    assert tally(ending(perform(over, "r:50 r"), None)) == ["2", "1"]
    assert any(line.startswith("1 empate ") for line in shown(over))
    assert tally(ending(perform(over, "escape >menu.main escape c"))) == ["1", "0"]
    assert tally(ending(perform(over, "escape >menu.main escape enter"))) == ["3", "1"]


@pytest.mark.parametrize("row", ["front.change_class", "front.change_arena", "front.breakdown"])
def test_escape_comes_back_to_the_card(over, row):
    duel = over.stage.duel
    assert "Revancha" not in shown(perform(over, f">{row}"))
    assert "Revancha" in shown(perform(over, "escape"))
    assert (over.stage.duel, tally(over)) == (duel, ["1", "0"])


def test_mashing_keys_or_a_pad_chooses_nothing(shell):
    duel = perform(shell, "enter right").stage.duel
    duel.world.single(Match).ticks_left = 1
    for _ in range(8):
        tap(perform(shell, "j:5 d k:5 left 1:5 i 4:5"), "pad_x pad_a pad_right pad_b pad_a", ticks=8)
    assert (shell.stage.duel, shell.cards, shell.stage.active_menu.selected) == (duel, [], 0)
    assert tap(perform(shell, ":50"), "pad_a").stage.is_playing


def test_the_mouse_chooses_and_the_arena_under_it_is_shown(over):
    point_at(over, "Cambiar de arena")
    neon = over.top.backdrop(1.5).environment
    point_at(over, "Volcán", "move")
    volcano = over.top.backdrop(1.5).environment
    point_at(over, "Ring de neón", "move")
    perform(over, "right enter")
    assert over.stage.scene(1.5, 1.0).environment == volcano != neon


def test_if_player_2_never_moved_the_cpu_comes_first(shell):
    perform(shell, "enter").stage.world.single(Match).ticks_left = 1
    assert perform(shell, ":100 enter").stage.setup.players == ("human", "easy")


def test_a_stage_with_matches_of_its_own_has_none_of_it(shell):
    shell.show(type("Ladder", (DuelStage,), {})(shell))
    assert "Pelea contra la CPU" not in shown(perform(shell, ":330 c"))
    assert not CHOICES & {*shown(ending(shell)), *shown(perform(shell, "escape"))}
    assert "Mejor combo" in shown(perform(shell, "escape enter"))
    assert tally(ending(perform(shell, "escape escape >menu.main escape enter"))) == ["1", "0"]

"""Which scores are kept, and `minigames.json`, which keeps them."""

import shutil

import pytest

from game.app.scenes import perform, title_card
from game.components.minigames.attempt import Attempt, Setup
from game.modes.minigames.catalogue import minigame
from game.ui.minigames.menu import stage_of
from tests.support.desktop import ROOT
from tests.support.screens import shown

WIN = "e ?playing skilled:end"


def played(shell, script, setup=None):
    shell.show(stage_of("rapel", shell, print, setup))
    return perform(shell, script).stage.game.outcome


def with_the_file(home, content):
    home.mkdir()
    (home / "minigames.json").write_text(content)
    return title_card(home)


def test_the_sample_of_format_1_still_opens(home):
    shell = title_card(shutil.copytree(ROOT / "tests/samples/home-1", home))
    rows = perform(shell, "escape >main.minigames").top.rows()
    assert [row.value for row in rows[:4]] == ["2950", "–", "–", "4100"]
    assert shell.store.scores.best("espadas", "force") == 2710


def test_only_a_better_score_replaces_the_best_and_it_outlasts_a_restart(shell, home):
    offers = [shell.store.scores.offer("batu", "", score) for score in (500, 400, 500, 600)]
    assert offers == [True, False, False, True]
    assert title_card(home).store.scores.best("batu") == 600


def test_a_score_is_on_disk_as_soon_as_the_game_is_won(shell, home):
    assert played(shell, WIN).score == title_card(home).store.scores.best("rapel")


def test_a_loss_is_no_record(shell):
    outcome = played(shell, "e ?playing skilled:900 idle:end ?result :40")
    assert (outcome.result, outcome.score > 0) == ("lost", True)
    assert f"Puntos: {outcome.score}" in shown(shell)
    assert shell.store.scores.best("rapel") is None


@pytest.mark.parametrize(("setup", "is_kept"), [(Setup(hero="boy"), True), (Setup(strength=6), False)])
def test_a_win_in_the_story_is_kept_only_if_the_figures_were_the_usual_ones(shell, setup, is_kept):
    outcome = played(shell, WIN, setup)
    assert outcome.result == "won"
    assert shell.store.scores.best("rapel") == (outcome.score if is_kept else None)


@pytest.mark.parametrize("manner", ["peace", "force"])
def test_the_pacifist_duel_ranks_only_a_win_in_peace(manner):
    game = minigame("espadas", setup=Setup(branch="peace"))
    game.world.single(Attempt).end("won", manner)
    assert game.is_ranked == (manner == "peace")


@pytest.mark.parametrize("content", ['{"version": 1, "best": {"rap', '{"best": {"rapel": "many"}}', "[]"])
def test_a_damaged_file_is_set_aside_and_a_new_one_begun(home, capsys, content):
    with_the_file(home, content).store.scores.offer("rapel", "", 7)
    assert "damaged" in capsys.readouterr().err
    assert content in [path.read_text() for path in home.glob("minigames*")]
    assert title_card(home).store.scores.best("rapel") == 7


def test_a_newer_file_is_left_as_it_is(home, capsys):
    content = '{"version": 2, "best": {"rapel": [1, 2]}}'
    scores = with_the_file(home, content).store.scores
    scores.offer("rapel", "", 7)
    assert "newer" in capsys.readouterr().err
    assert (scores.best("rapel"), (home / "minigames.json").read_text()) == (7, content)

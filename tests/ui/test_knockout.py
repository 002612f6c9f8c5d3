"""The moment of a knockout, and the question before R wipes a match."""

import numpy as np
import pytest

from game.app.scenes import SCENES, perform
from game.components.versus import Rounds
from game.systems.blows import NOBODY
from game.ui.stages.replay import ReplayStage
from game.views.abilities import Floater
from tests.support.screens import Ear, choose, drawn, shown

KNOCKOUT = SCENES["result"].removesuffix(" :210")
ROUND_KNOCKOUT = SCENES["round-over"].removesuffix(" :170")


def story_of(shell, words, ticks=200):
    """Which of these words show, each time that it changes."""
    told = []
    for _ in range(ticks // 4):
        labels = " ".join(shown(perform(shell, ":4")))
        now = {word for word in words if word in labels}
        told += [now] * (bool(now) and now not in told[-1:])
    return told


@pytest.mark.parametrize("script", [KNOCKOUT, ROUND_KNOCKOUT], ids=["match", "round"])
def test_the_ko_comes_before_the_winners_name_and_the_landing_is_heard(shell, script):
    perform(shell, script).speaker = Ear()
    assert story_of(shell, ["K.O.", "gana"]) == [{"K.O."}, {"gana"}]
    assert [cue.name for cue in shell.speaker.cues].count("landing") == 1


def test_the_arcade_has_it_too(shell):
    perform(shell, SCENES["arcade-result"].removesuffix(" :210"))
    lost = shell.stage.result_card()[0][0]
    assert story_of(shell, ["K.O.", lost]) == [{"K.O."}, {lost}]


def test_a_win_on_time_has_no_ko_and_no_wait(shell):
    assert story_of(perform(shell, "r ?over"), ["K.O.", "Empate"], ticks=68) == [{"Empate"}]


@pytest.mark.parametrize("script", [KNOCKOUT, ROUND_KNOCKOUT], ids=["match", "round"])
def test_a_replay_shows_the_same_moment_however_it_is_reached(shell, script):
    played = perform(shell, f"{script} :60").stage
    replay = ReplayStage(shell, played._recorder.recording())
    shell.show(replay)
    replay.seek(played.duel.tick)
    assert "K.O." in shown(shell)
    assert replay.view.animators[1].look(1).at == pytest.approx(played.view.animators[1].look(1).at)
    replay.seek(100)
    assert "K.O." not in shown(shell)


def test_keys_still_held_from_the_fight_open_nothing_over_the_ko(shell):
    assert "K.O." in shown(perform(shell, f"{KNOCKOUT} :60 i enter pad_a"))


@pytest.mark.parametrize("less_shake", [False, True])
def test_with_less_shake_the_ko_does_not_slam_nor_the_camera_close_in(shell, less_shake):
    shell.change(less_shake=less_shake)
    perform(shell, KNOCKOUT.removesuffix("d+k:27 d+l:38") + "d+k:1 ?over")
    widths, heights = set(), []
    for _ in range(10):
        widths |= {label.box.width for label in drawn(perform(shell, ":6")).labels if label.floating}
        heights.append(shell.stage.scene(16 / 9, 1.0).camera.eye[1])
    assert (len(widths) == 1) == less_shake
    assert (heights[-1] > heights[0] - 0.1) == less_shake


@pytest.mark.parametrize("keys", ["r", "escape r"])
def test_r_asks_before_it_wipes_rounds(shell, keys):
    match = perform(shell, SCENES["round-over"]).stage.duel
    tick = match.tick
    assert "¿Empezar de nuevo?" in shown(perform(shell, f"{keys} r :100"))
    assert match.tick == tick
    choose(shell, "No, seguir peleando")
    assert shell.stage.duel is match
    choose(perform(shell, "r :100"), "Sí, empezar de nuevo")
    assert (shell.stage.world.single(Rounds).wins, shell.cards) == ((0, 0), [])


def test_mashing_does_not_answer_the_question(shell):
    match = perform(shell, SCENES["round-over"]).stage.duel
    assert "¿Empezar de nuevo?" in shown(perform(shell, "r " + "s j:20 1:20 k:20 " * 5))
    assert shell.stage.duel is match


def test_r_does_not_ask_once_the_match_is_over(shell):
    match = perform(shell, SCENES["round-over"] + " ?round :6100 ?over").stage.duel
    assert not perform(shell, "r").cards
    assert shell.stage.duel is not match


def test_no_floating_word_crosses_the_ko(shell):
    floaters = perform(shell, f"{KNOCKOUT} :10").stage.view.abilities.floaters
    floaters.append(Floater(np.array([0.0, 2.3, 0.0]), "", 0, "#ffffff", NOBODY, text="¡Zas!"))
    assert {"K.O.", "¡Zas!"} & set(shown(shell)) == {"K.O."}

"""Picking classes from their portraits."""

import shutil

import numpy as np
import pytest

from game.app.scenes import perform, title_card
from game.render.overlay import Overlay
from game.roster import roster
from game.ui.class_grid import RANDOM, in_even_rows
from game.ui.stages.roster import RosterStage
from tests.support.desktop import ROOT
from tests.support.screens import point_at, shown, tap
from tests.ui.test_layout import SIZES, check

TOGETHER, ALONE = "p enter", "p c"


def cursors(shell):
    return [cursor.name for cursor in shell.stage.cursors]


def test_each_player_moves_a_cursor_and_reads_a_card_at_the_same_time(shell):
    assert cursors(perform(shell, f"{TOGETHER} d+right d down")) == ["spinner", "bomber"]
    assert {roster()[name].sheet.skill.words("es").name for name in cursors(shell)} <= set(shown(shell))
    assert cursors(perform(shell, "1 left d")) == ["tank", "bomber"]
    assert perform(shell, "j").stage.duel.classes == ("tank", "bomber")


def test_both_held_directions_repeat(shell):
    assert cursors(perform(shell, f"{TOGETHER} d+right:50")) == ["tank", "spike"]


def test_each_pad_has_its_own_cursor(shell):
    tap(perform(shell, TOGETHER), "stick_right pad_right pad_a", pad=1)
    assert tap(shell, "pad_down pad_a").stage.duel.classes == ("hex", "tank")


@pytest.mark.parametrize(("pad", "classes"), [(0, ("hex", "speed")), (1, ("pyramid", "crit"))])
def test_one_who_waits_alone_with_a_pad_is_offered_the_cpu(shell, pad, classes):
    tap(perform(shell, TOGETHER), "pad_down pad_a", pad=pad)
    assert "¿Nadie? [Back] Contra la CPU" in shown(perform(shell, ":300"))
    setup = tap(shell, "pad_back", pad=pad).stage.setup
    assert setup[:3] == (("human", "easy"), "pro", classes)


@pytest.mark.parametrize("script", ["j c", "right j :300 c", ":300 c"])
def test_it_is_not_offered_at_once_nor_if_the_other_is_there_nor_before_a_pick(shell, script):
    assert isinstance(perform(shell, f"{TOGETHER} {script}").stage, RosterStage)


def test_a_player_takes_back_only_their_own_pick(shell):
    stage = perform(shell, f"{TOGETHER} j 2").stage
    assert stage.picks == ["crit"]
    assert (perform(shell, "k").stage, stage.picks) == (stage, [])
    assert perform(shell, "k").stage.at_title


def test_enter_picks_for_whoever_moved_last(shell):
    assert [each.has_picked for each in perform(shell, f"{TOGETHER} right enter").stage.cursors] == [
        False,
        True,
    ]


def test_one_person_picks_for_both_in_turn_with_any_keys_or_the_mouse(shell):
    assert "CPU fácil: elige una clase" in shown(perform(shell, f"{ALONE} right right 1"))
    assert cursors(perform(shell, "d escape d")) == ["tank", "spinner"]
    for name in ("Ninja", "Orbe"):
        point_at(shell, name)
    assert shell.stage.duel.classes == ("ninja", "orb")


def test_the_random_slot_gives_any_class_but_the_one_taken(shell):
    picks = []
    for _ in range(40):
        shell.show(RosterStage(shell, ["A", "B"], picks.append, rules="classic"))
        perform(shell, "j s a a")
        assert shell.stage.current == RANDOM
        perform(shell, "j")
    others = {second for _, second in picks}
    assert len(others) > 10
    assert others <= set(roster().classes) - {"crit"}


def test_training_starts_on_its_classes(shell):
    perform(shell, "escape >main.training escape >setup.pick_classes >orb >star escape >setup.pick_classes")
    assert cursors(shell) == ["orb", "star"]


@pytest.mark.parametrize("language", ["es", "fr", "en"])
def test_both_cards_fit_for_every_class(shell, language):
    shell.change(language=language)
    for rules in ("classic", "pro"):
        shell.show(stage := RosterStage(shell, ["Player 1", "Player 2"], print, rules=rules, together=True))
        for name in (*roster().classes, RANDOM):
            stage.cursors[0].name = stage.cursors[1].name = name
            check(shell, SIZES[3])


@pytest.mark.parametrize("count", [1, 20, 21, 25, 90])
def test_any_number_of_classes_is_all_in_sight(count):
    rows = in_even_rows(names := [str(number) for number in range(count)])
    assert [name for row in rows for name in row] == names
    assert len(rows) <= 4


@pytest.mark.graphics
def test_each_portrait_is_its_own_picture_and_a_mods_class_has_one(home, draw):
    (home / "mods").mkdir(parents=True)
    shutil.copy(ROOT / "examples/frost.py", home / "mods")
    shell, overlay = perform(title_card(home), TOGETHER), Overlay(640, 360)
    pixels = draw(shell.draw(overlay, 1.0), overlay)
    faces = [pixels[y + 6 : y + 26, x + 12 : x + 34] for _, (x, y, _, _), _ in overlay.pictures]
    assert len(faces) == len(roster().classes) == 20
    assert min(face.std() for face in faces) > 20
    assert min(np.abs(a - b).mean() for n, a in enumerate(faces) for b in faces[:n]) > 8

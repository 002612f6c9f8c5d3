"""The story in the real window, with keys from xdotool."""

import pytest

from game.storage.saves import read_save
from tests.support.desktop import wait_for
from tests.support.playing import read_through_to_the_cave, shows_the_health_bar, start_a_new_story

pytestmark = pytest.mark.window


def test_from_the_menu_through_the_intro_into_the_cave_and_back_after_quitting(desktop, home):
    desktop.launch()
    desktop.keys("escape")
    desktop.choose("main.adventure")
    start_a_new_story(desktop)
    read_through_to_the_cave(desktop)
    desktop.keys("+w :20 -w space :90")
    assert desktop.stop() == 0
    first = read_save(home / "saves/1.json").bookmark
    assert (first.place, first.progress.items) == ("pomier", ["cuaderno"])
    desktop.tidy()

    desktop.launch("adventure")
    desktop.choose("story.go_on")
    wait_for(lambda: shows_the_health_bar(desktop), "the cave again")
    desktop.keys("+d :25 -d")
    assert desktop.stop() == 0
    second = read_save(home / "saves/1.json").bookmark
    assert second.place == "pomier"
    assert second.at[0] > first.at[0] + 0.5
    assert second.progress.played > first.progress.played

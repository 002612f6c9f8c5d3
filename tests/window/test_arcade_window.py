"""The arcade in the real window, with keys from xdotool."""

import pytest

pytestmark = pytest.mark.window


def test_from_the_title_card_to_a_fight_and_a_restart_that_asks(desktop):
    desktop.launch()
    desktop.keys("escape")
    desktop.choose("main.arcade", "arcade.climb")
    desktop.wait_for_screen("VersusStage")
    desktop.keys("j")
    desktop.wait(lambda seen: seen.duel and seen.duel["tick"] > 0, "the fight")
    desktop.keys("r")
    desktop.choose("restart.yes")
    desktop.wait_for_screen("ArcadeStage")

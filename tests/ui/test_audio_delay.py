import pytest

from game.app.scenes import perform, title_card
from tests.support.screens import Ear, shown


@pytest.fixture
def card(shell):
    shell.speaker = Ear()
    return perform(shell, "escape >menu.options >audio_delay.title")


def tap_along(shell, lateness):
    """Each in ticks after a click. Clicks are 70 ticks apart."""
    shell.speaker.cues.clear()
    while not shell.speaker.cues:
        shell.tick()
    for late in lateness:
        perform(shell, f":{35 + late} :35 space :{69 - late}")
    return shell


@pytest.mark.parametrize(("late", "delay"), [(-6, -55), (12, 125), (38, 385), (45, 400)])
def test_twelve_taps_set_the_delay_despite_a_wild_one_and_it_is_kept(card, home, late, delay):
    tap_along(card, [late + wobble for wobble in (-12, 0, 1, -1, 0, 2, 0, -2, 1, 0, -1, 0)])
    assert title_card(home).settings.audio_delay == delay


def test_uneven_taps_change_nothing(card):
    assert "Los toques salieron muy disparejos. Prueba otra vez." in shown(tap_along(card, [0, 15, 30] * 4))
    assert card.settings.audio_delay == 0


def test_taps_that_were_given_up_are_forgotten(card):
    perform(tap_along(card, [30] * 8), ":300")
    assert tap_along(card, [10] * 12).settings.audio_delay == 105


def test_it_is_set_by_hand_within_its_ends(card):
    assert perform(card, "right right right left").settings.audio_delay == 10
    assert perform(card, "left:400").settings.audio_delay == -100
    assert "-100 ms" in shown(perform(card, "escape"))


def test_the_music_is_silent_only_while_it_is_open(card):
    assert card.speaker.volumes == (0, 0.8)
    assert perform(card, "escape :5").speaker.volumes == (0.6, 0.8)

"""A press belongs to the play in which it was made: a pause neither loses one nor adds one."""

import pytest

from game.app.scenes import SCENES, perform, title_card
from game.ui.inputs import Interruption, KeyEvent, PadEvent
from tests.support.screens import fighters


def tap(key):
    return [KeyEvent(0.0, key, True), KeyEvent(0.0, key, False)]


PAUSES = {"esc": tap("escape"), "focus": [Interruption(0.0)], "unplugged": [PadEvent(0.0, 0, "unplugged")]}
PLAY = {
    "attack": ("enter:50", "k"),
    "step": ("enter:50", "w"),
    "dash": (SCENES["countdown"] + " :300", "o"),
    "training": ("escape >main.training :20", "k"),
    "frozen training": ("escape >main.training :20 f5", "k"),
    "talk": ("visit=pomier near=fello :10", "e"),
    "bag": ("visit=pomier near=fello :10", "i"),
}


def checksum_after(folder, script, key, pause=()):
    shell = perform(title_card(folder), script)
    for event in (*(tap(key) if key else ()), *pause):
        shell.handle(event)
    if pause:
        assert perform(shell, ":60 s:2 w:2").cards
        assert not perform(shell, "escape:0").cards
    return perform(shell, ":4 f6").stage.world.checksum()  # F6 steps a frozen room


@pytest.mark.parametrize("pause", PAUSES)
@pytest.mark.parametrize("play", PLAY)
def test_a_press_just_before_a_pause_counts_as_if_there_had_been_none(tmp_path, play, pause):
    script, key = PLAY[play]
    unpaused = checksum_after(tmp_path, script, key)
    assert unpaused != checksum_after(tmp_path, script, None)
    assert checksum_after(tmp_path, script, key, PAUSES[pause]) == unpaused


@pytest.mark.parametrize("card", "lmp")
def test_so_does_one_just_before_a_card_of_the_story(tmp_path, card):
    script, key = PLAY["talk"]
    assert checksum_after(tmp_path, script, key, tap(card)) == checksum_after(tmp_path, script, key)


@pytest.mark.parametrize(
    "script",
    [
        "enter:50 escape @menu.resume j:0",
        "enter:50 k:0 escape >menu.restart",
        "enter:50 k:0 escape >menu.main >main.training",
        "escape >main.training k:0 escape r",
    ],
)
def test_neither_a_menus_key_nor_a_press_from_another_fight_is_a_blow(shell, script):
    assert not perform(shell, f"{script} :3").cards
    assert fighters(shell)[0]["attack"] is None


def test_leaving_a_level_from_the_pause_menu_drops_the_press(shell):
    story = perform(shell, f"{PLAY['bag'][0]} i:0 escape >story.action_leave :4").stage.story
    assert story.place_name == "isla"


@pytest.mark.parametrize(
    ("script", "warning"),
    [
        (">main.coliseum >campaign.draft enter", "leave.draft"),
        (">main.arcade >arcade.climb rival=garza enter", "leave.arcade"),
        (
            ">main.coliseum @coliseum.format=format.tournament >coliseum.begin l enter w w w ?over enter",
            "leave.tournament",
        ),
    ],
)
def test_leaving_what_is_not_saved_asks_first(shell, script, warning):
    stage = perform(shell, f"escape {script}").stage
    perform(shell, "escape >menu.quit")
    assert shell.top.rows()[0].hint == shell.texts(warning)
    perform(shell, "enter >menu.main")
    assert (shell.running, shell.stage) == (True, stage)
    assert perform(shell, ">leave.yes").stage.at_title

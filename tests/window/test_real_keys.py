"""The real window under Xvfb, with keys from xdotool."""

import signal
import time

import pytest

from tests.support.desktop import wait_for
from tests.support.playing import (
    bar_lengths,
    fight_to_a_knockout,
    final_state,
    presses,
    wait_for_a_fresh_fight,
    walks,
)

pytestmark = pytest.mark.window

ATTACKS = ["attack1", "attack2", "attack3", "skill"]
STILL, UP, LEFT, DOWN, RIGHT = (0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)


@pytest.fixture
def recording(tmp_path):
    return tmp_path / "match.replay"


def test_from_the_title_to_a_knockout_and_again_with_r(desktop, recording):
    desktop.launch("--record", recording)
    assert max(bar_lengths(desktop.picture())) < 20  # no bars, though a marker may cross their line
    desktop.keys("enter")
    wait_for_a_fresh_fight(desktop)
    fight_to_a_knockout(desktop)
    wait_for(recording.exists, "the recording")
    state = final_state(recording)
    hp = sorted(fighter["hp"] for fighter in state["fighters"])
    assert state["result"] is not None
    assert hp[0] == 0
    assert hp[1] < 100

    desktop.keys("r")
    wait_for_a_fresh_fight(desktop)
    desktop.keys("j :2 escape")
    desktop.choose("menu.quit")
    assert desktop.wait_for_exit() == 0
    state = final_state(recording)
    assert (state["result"], [fighter["hp"] for fighter in state["fighters"]]) == (None, [100, 100])


@pytest.mark.parametrize("layout", ["us", "fr", "ru"])
def test_keys_go_by_their_place_and_no_modifier_sticks_or_swallows_one(desktop, recording, layout):
    desktop.run("setxkbmap", layout)
    assert layout in desktop.run("setxkbmap", "-query")
    desktop.launch("--record", recording)
    desktop.keys("r :2")
    for first, second in zip("wasd", ("up", "left", "down", "right"), strict=True):
        desktop.keys(f"+{first} +{second} :2 -{first} -{second} :2")
    desktop.keys("j 1 :2 k 2 :2 l 3 :2 u 4 :2")
    desktop.keys("num_1 :2 num_2 :2 num_3 :2 num_4 :2 num_lock " * 2)
    for on, off in (("+shift", "-shift"), ("caps_lock", "caps_lock")):
        desktop.keys(f"+w +1 :2 {on} :2 -w -1 :2 {off} +s 1 :2 -s :2")
    desktop.keys("+j :100 -j :2")  # long enough to repeat
    assert desktop.stop() == 0
    each_way = [UP, STILL, LEFT, STILL, DOWN, STILL, RIGHT, STILL]
    assert walks(recording, 0) == each_way + [UP, STILL, DOWN, STILL] * 2
    assert walks(recording, 1) == each_way  # the numpad is never taken for arrows
    assert presses(recording, 0) == [*ATTACKS, "attack1"]
    assert presses(recording, 1) == ATTACKS * 3 + ["attack1"] * 4


def stays_still(desktop):
    before = desktop.picture()
    desktop.keys(":40")
    return (desktop.picture() == before).all()


def test_losing_focus_pauses_and_leaves_no_key_held(desktop, recording):
    desktop.launch("duel", "--record", recording)
    window = desktop.window
    assert not stays_still(desktop)
    desktop.keys("+d :2")
    desktop.run("xdotool", "mousemove", 1500, 850, "search", "--maxdepth", 0, "", "windowfocus")
    wait_for(lambda: stays_still(desktop), "the pause")
    desktop.send("keyup", "d")
    desktop.run("xdotool", "windowfocus", "--sync", window)
    desktop.keys("escape :2 +d :2 -d :2")
    desktop.stop()
    assert walks(recording, 0) == [RIGHT, STILL, RIGHT, STILL]


def test_a_stall_a_sliver_and_hiding_bring_no_crash_and_no_burst(desktop, recording):
    desktop.launch("duel", "--record", recording)
    began, window = time.monotonic(), desktop.window
    desktop.keys("j")
    desktop.game.send_signal(signal.SIGSTOP)
    time.sleep(3)  # the stall itself
    desktop.game.send_signal(signal.SIGCONT)
    for width, height in ((1280, 1), (1, 1), (500, 850)):
        desktop.run("xdotool", "windowsize", window, width, height)
        desktop.wait(lambda seen, size=[width, height]: seen.size == size, "the new size")
    wait_for(lambda: desktop.picture()[840, 490].any(), "the picture to fill the new size")
    desktop.run("xdotool", "windowunmap", "--sync", window)
    desktop.keys(":200")
    desktop.run("xdotool", "windowmap", "--sync", window)
    desktop.wait_for_a_frame()
    assert desktop.stop(signal.SIGTERM) == 0
    assert final_state(recording)["tick"] / 100 < time.monotonic() - began - 4


def test_f11_and_alt_enter_switch_full_screen_and_keys_still_work(desktop, recording):
    desktop.launch("duel", "--record", recording)
    desktop.keys("f11")
    wait_for(lambda: desktop.picture()[890, 1590].any(), "full screen")
    desktop.keys("k :2 +alt")
    desktop.send("key", "enter")
    desktop.keys("-alt")
    wait_for(
        lambda: not desktop.picture()[890, 1590].any() and desktop.picture()[700, 1270].any(), "a window"
    )
    desktop.keys(":2 l :2")
    assert desktop.stop() == 0
    assert presses(recording, 0) == ["attack2", "attack3"]


def test_the_example_opens_and_plays(desktop):
    desktop.launch(program="examples/second_wind.py")
    desktop.keys("space")
    wait_for_a_fresh_fight(desktop)
    assert desktop.stop() == 0

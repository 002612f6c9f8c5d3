import random

import pytest

from game.app.scenes import perform, title_card
from game.app.session import Session
from game.engine.home import Home
from game.ui.inputs import Interruption, KeyEvent


def timed_keys(seed, seconds):
    chance = random.Random(seed)
    events = [KeyEvent(0.2137, "enter", True), KeyEvent(0.3, "d", True), KeyEvent(0.31, "right", True)]
    events += [
        KeyEvent(moment, "escape", down) for moment, down in ((2.01, 1), (2.1, 0), (2.52, 1), (2.6, 0))
    ]
    for key in ("j", "k", "l", "u", "1", "2", "3", "4", "w", "down"):
        moment = 0.8
        while (moment := moment + chance.uniform(0.1, 1.5)) < seconds:
            held = chance.uniform(0.001, 0.05)
            events += [KeyEvent(moment, key, True), KeyEvent(moment + held, key, False)]
    return sorted(events)


def played(events, rate, seconds):
    session, waiting = Session(title_card(Home.usual().data), 0.0), list(events)
    for frame in range(1, seconds * rate + 1):
        now = frame / rate
        session.advance(now, [event for event in waiting if event.time <= now])
        waiting = [event for event in waiting if event.time > now]
        if frame % 50 == 0:
            session.frame(640, 360)
    return session.shell.stage.duel


@pytest.mark.parametrize("seed", range(3))
def test_the_same_timed_keys_give_the_same_match_at_30_and_144_frames_a_second(seed):
    slow, fast = (played(timed_keys(seed, 11), rate, 12) for rate in (30, 144))
    assert (slow.state(), slow.checksum()) == (fast.state(), fast.checksum())
    assert min(fighter["hp"] for fighter in slow.state()["fighters"]) < 80


def fighting():
    return Session(perform(title_card(Home.usual().data), "r"), 0.0)


def test_auto_repeat_is_not_a_press():
    session = fighting()
    for frame in range(1, 40):
        session.advance(frame / 30, [KeyEvent(frame / 30, "j", True)])
    assert session.shell.stage.duel.state()["fighters"][0]["attack"] is None


def test_losing_focus_pauses_lets_go_of_keys_and_swallows_no_press():
    session = fighting()
    duel = session.shell.stage.duel
    session.advance(0.1, [KeyEvent(0.0, "d", True), Interruption(0.055)])
    assert duel.tick == 6
    stopped_at = duel.state()["fighters"][0]["x"]
    session.advance(0.2, [KeyEvent(0.1, "escape", True)])
    assert duel.state()["fighters"][0]["x"] == stopped_at
    session.advance(0.3, [KeyEvent(0.2, "d", True)])
    assert duel.state()["fighters"][0]["x"] > stopped_at


def test_a_stall_brings_no_burst():
    session = fighting()
    session.advance(6.0, [KeyEvent(3.0, "j", True)])
    assert session.shell.stage.duel.tick <= 6

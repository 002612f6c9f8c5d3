"""A pro round in the real window, from the menu, with keys from xdotool."""

import math

import pytest

from game.components import Hit
from game.components.versus import RoundEnded
from game.players.playback import Playback
from game.storage.replay_file import verify
from tests.support.desktop import CODES, wait_for
from tests.support.playing import hp_of

pytestmark = pytest.mark.window


def is_ready(seen):
    """Face to face, and both free to act."""
    first, second = fighters = seen.duel["fighters"]
    is_near = math.dist((first["x"], first["z"]), (second["x"], second["z"])) < 1.45
    return is_near and not any(fighter["attack"] or fighter["stunned"] for fighter in fighters)


def is_won(seen):
    return seen.duel["versus"]["round"] > 1 or hp_of(seen)[1] == 0


def exchange(desktop, *commands):
    """One xdotool sends all the keys, so that a slow start of it cannot come between them."""
    desktop.wait(lambda seen: is_won(seen) or is_ready(seen), "the fighters to meet")
    start = desktop.seen.ticks
    words = " ".join(commands).split()
    desktop.run("xdotool", *(CODES.get(word, word) for word in words))
    desktop.wait(lambda seen: seen.ticks > start + 150, "the exchange to end")


def test_a_round_is_won_with_a_throw_and_chains(desktop, tmp_path):
    def throws():
        before = hp_of(desktop.seen)[1]
        exchange(desktop, "keydown i", "key j", "keyup i")
        return hp_of(desktop.seen)[1] < before

    desktop.launch("--record", tmp_path / "match")
    desktop.keys("escape")
    desktop.choose("main.duel")
    desktop.set("player.name", desktop.text("who.human"), number=2)
    desktop.set("setup.rules", desktop.text("rules.pro"))
    desktop.choose("setup.fight")
    desktop.keys("+d")
    wait_for(throws, "a throw")
    # A loaded machine may drop a chain, but the round takes several of them.
    chain = "key j", "sleep 0.15", "key k", "sleep 0.12", "key k", "sleep 0.1", "key l", "sleep 0.12", "key l"
    while not is_won(desktop.seen):
        exchange(desktop, *chain)
    desktop.wait(lambda seen: seen.duel["versus"]["round"] > 1, "the next round")
    assert desktop.stop() == 0

    playback, events = Playback(verify(tmp_path / "match")[0]), []
    while playback.duel.tick < playback.recording.length:
        playback.step()
        events += playback.duel.world.events
    hits = {(event.move, event.combo) for event in events if isinstance(event, Hit)}
    assert playback.recording.rules == "pro"
    assert {("heave", 1), ("attack1", 1), ("attack2", 2)} <= hits
    assert RoundEnded("p1") in events

"""A mod in the real window, with keys from xdotool."""

import pytest

from game.mods import pickups
from game.storage.replay_file import verify
from game.storage.store import SHORTEST_KEPT
from tests.support.desktop import wait_for

pytestmark = pytest.mark.window


def keys_toward_the_prize(duel):
    own, keys = duel["fighters"][0], set()
    for prize in duel["pickups"]:
        for axis, (less, more) in (("x", "ad"), ("z", "ws")):
            if abs(gap := prize[axis] - own[axis]) > 0.5:
                keys.add(more if gap > 0 else less)
    return keys


def test_pickups_are_switched_on_taken_and_replayed(desktop, home):
    def taken(seen):
        return seen.sounds.get("pickups.taken", 0)

    def steer():
        seen = desktop.seen
        wanted, held = set() if taken(seen) else keys_toward_the_prize(seen.duel), set(seen.held)
        desktop.keys(" ".join([*(f"-{key}" for key in held - wanted), *(f"+{key}" for key in wanted - held)]))
        return taken(seen)

    desktop.launch()
    desktop.keys("i")
    desktop.choose("main.duel")
    desktop.set("player.name", desktop.text("who.human"), number=2)
    switch = [label for label, _ in desktop.seen.rows].index(pickups.MOD.text("pickups"))
    wait_for(lambda: desktop.seen.selected == switch or desktop.keys("down"), "the switch")
    desktop.keys("right")
    desktop.choose("setup.fight")
    desktop.wait(lambda seen: "pickups" in seen.duel, "the fight")
    wait_for(steer, "a prize to be taken")
    desktop.wait(lambda seen: seen.duel["tick"] > SHORTEST_KEPT, "a match long enough to be kept")
    desktop.keys("escape")
    played = desktop.wait_for_screen("PauseMenu")

    desktop.choose("menu.main", "main.replays")
    desktop.keys("enter")
    desktop.choose("replay.watch")
    desktop.wait_for_screen("ReplayStage")
    replayed = desktop.wait(lambda seen: seen.duel["tick"] == played.duel["tick"], "the replay's end")
    assert (replayed.duel, taken(replayed)) == (played.duel, 2 * taken(played))
    assert desktop.stop() == 0
    assert verify(*home.glob("replays/*.replay"))[1].mods == ("pickups",)

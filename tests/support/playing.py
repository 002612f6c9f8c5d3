"""Playing the real window, and reading what happened from its picture and its recording."""

import itertools
import json
import math

from game.storage.replay_file import verify
from tests.support.desktop import wait_for


def bar_lengths(picture):
    """The teal and the red pixels along the two HP bars of a 1280 × 720 window."""
    red, green, _ = picture[70, :1280].T
    return ((green > 150) & (red < 90))[:640].sum(), ((red > 200) & (green < 140))[640:].sum()


def wait_for_a_fresh_fight(desktop):
    wait_for(lambda: min(bar_lengths(desktop.picture())) > 420, "two full bars")


def hp_of(seen):
    return [fighter["hp"] for fighter in seen.duel["fighters"]]


def fight_to_a_knockout(desktop):
    """Both make for the right of the ring, which keeps them in reach, and swing until one falls."""

    def are_in_reach(seen):
        first, second = ((fighter["x"], fighter["z"]) for fighter in seen.duel["fighters"])
        return math.dist(first, second) < 1.5

    desktop.keys("+d +right")
    desktop.wait(are_in_reach, "the fighters to meet")
    wait_for(lambda: desktop.keys("1 :50 k 3 :30 l :40 u :60") or desktop.seen.duel["result"], "a knockout")
    desktop.keys("-d -right")


def final_state(recording):
    return verify(recording)[1].state()


def presses(recording, side):
    """The attacks that one player pressed, in order."""
    return [
        run[1 + side]["attack"]
        for run in json.loads(recording.read_bytes())["intents"]
        if "attack" in run[1 + side]
    ]


def walks(recording, side):
    """The ways that one player went, in order, with (0, 0) for each stop."""
    moves = (tuple(run[1 + side]["move"]) for run in json.loads(recording.read_bytes())["intents"])
    ways = [way for way, _ in itertools.groupby(moves)]
    return ways[1:] if ways[0] == (0, 0) else ways


def shows_the_health_bar(desktop):
    """It is there only while exploring."""
    red, green, blue = desktop.picture()[:250, :400].transpose(2, 0, 1)
    return ((red > 235) & (green < 150) & (blue < 110)).sum(axis=1).max() > 100


def start_a_new_story(desktop):
    desktop.choose("story.new", "story.slot", number=1)


def read_through_to_the_cave(desktop):
    wait_for(lambda: desktop.keys("e e e") or shows_the_health_bar(desktop), "the cave")

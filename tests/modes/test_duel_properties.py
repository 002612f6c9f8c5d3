"""What holds in every match."""

import math
import os
import subprocess
import sys

from hypothesis import given, settings
from hypothesis import strategies as st

from game import Duel, Intent
from tests.support.desktop import ROOT
from tests.support.fights import apart, brawl, p1, p2, spot
from tests.support.spec import BY_NAME

seeds = st.integers(0, 2**32)
coordinates = st.floats(-8, 8) | st.sampled_from([0.0, 6.0, -6.0])
places = st.tuples(coordinates, coordinates)
starts = st.tuples(places, places) | places.map(lambda place: (place, place))
intents = st.builds(Intent, places, st.sampled_from([None, *BY_NAME]))


def placed(first, second):
    duel = Duel()
    duel.place(0, *first)
    duel.place(1, *second)
    return duel


def turned(pair):
    return -pair[0], -pair[1]


@given(seeds, starts)
@settings(max_examples=25)
def test_neither_side_has_an_edge(seed, start):
    duel, mirror = placed(*start), placed(turned(start[1]), turned(start[0]))
    for pair in brawl(seed, 900, placed(*start)):
        duel.step(*pair)
        mirror.step(*(Intent(turned(intent.move), intent.attack) for intent in reversed(pair)))
        swapped = [{**f, "x": -f["x"], "z": -f["z"]} for f in reversed(mirror.state()["fighters"])]
        assert swapped == duel.state()["fighters"]
    assert mirror.result == {"p1": "p2", "p2": "p1"}.get(duel.result, duel.result)


@given(starts, st.lists(st.tuples(intents, intents, st.integers(1, 60)), min_size=1, max_size=6))
@settings(max_examples=150)
def test_the_rim_and_the_least_distance_hold_together(start, holds):
    duel = placed(*start)
    for first, second, ticks in holds:
        for _ in range(ticks):
            duel.step(first, second)
            assert apart(duel) >= 1.3 - 1e-15
            assert max(math.hypot(*spot(p1(duel))), math.hypot(*spot(p2(duel)))) <= 6 + 1e-15


@given(seeds, st.integers(0, 500))
@settings(max_examples=20)
def test_a_restored_duel_replays_the_same(seed, split):
    pairs, duel = brawl(seed, 600), Duel(seed)
    for pair in pairs[:split]:
        duel.step(*pair)
    saved, at_split = duel.snapshot(), (duel.checksum(), duel.state())
    endings = []
    for replayer in (duel, duel, Duel(seed + 1)):
        if endings:
            replayer.restore(saved)
            assert (replayer.checksum(), replayer.state()) == at_split
        for pair in pairs[split:]:
            replayer.step(*pair)
        endings.append((replayer.checksum(), replayer.snapshot()))
    assert endings[0] == endings[1] == endings[2]
    assert endings[0][0] != at_split[0]


def checksum_after_a_brawl(seed):
    duel = Duel(seed)
    brawl(seed, 400, duel)
    duel.restore(duel.snapshot())
    brawl(seed, 400, duel)
    return duel.checksum()


def test_another_process_gets_the_same_checksums():
    code = "from tests.modes.test_duel_properties import *; print(*map(checksum_after_a_brawl, range(4)))"
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    theirs = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=environment, text=True)
    assert theirs.split() == [checksum_after_a_brawl(seed) for seed in range(4)]


@given(seeds, seeds)
@settings(max_examples=10)
def test_two_duels_stepped_in_turn_do_not_disturb_each_other(first_seed, second_seed):
    alone, together = [Duel(), Duel()], [Duel(), Duel()]
    scripts = [brawl(seed, 500, duel) for seed, duel in zip((first_seed, second_seed), alone, strict=True)]
    for pairs in zip(*scripts, strict=True):
        for duel, pair in zip(together, pairs, strict=True):
            duel.step(*pair)
    assert [duel.snapshot() for duel in together] == [duel.snapshot() for duel in alone]

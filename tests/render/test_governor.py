"""Quality `auto`, on made-up machines."""

import itertools
import math
import random

import pytest

from game.render.governor import Governor

REFRESH = 1 / 60


def run(milliseconds, seconds=300, has_gpu=True, governor=None):
    """The rung of each frame, on a display that waits for its refresh."""
    governor, chance, rungs = governor or Governor.for_machine(has_gpu=has_gpu), random.Random(1), []
    while seconds > 0:
        level, scale, _ = governor.rung
        work = milliseconds(level.name, scale) / 1000 * chance.uniform(0.9, 1.1)
        work += 0.2 * (chance.random() < 0.01)  # another program wakes up
        frame = REFRESH * math.ceil(work / REFRESH)
        governor.watch(frame, work)
        rungs.append((level.name, scale))
        seconds -= frame
    return rungs


def changes(rungs):
    return sum(before != after for before, after in itertools.pairwise(rungs))


def machine(low, medium, high):
    return lambda level, scale: {"low": low, "medium": medium, "high": high}[level] * scale * scale + 2


@pytest.mark.parametrize(
    ("costs", "settles_on"),
    [
        ((1, 2, 5), ("high", 1)),
        ((6, 10, 25), ("medium", 1)),
        ((12, 20, 50), ("low", 1)),
        ((35, 60, 130), ("low", 0.7)),
        ((70, 120, 280), ("low", 0.5)),
    ],
)
def test_it_settles_within_seconds_on_the_best_that_keeps_up(costs, settles_on):
    rungs = run(machine(*costs))
    assert set(run(machine(*costs), seconds=8)[-20:]) == {settles_on}
    assert rungs.count(settles_on) > 0.97 * len(rungs)


def test_a_level_that_looks_affordable_and_is_not_is_tried_ever_more_seldom():
    assert changes(run(machine(1, 2, 30), seconds=600)) <= 11


def test_it_does_not_blur_the_picture_when_pixels_are_not_what_is_slow():
    rungs = run(lambda level, scale: 45, has_gpu=False)
    assert rungs.count(("low", 1)) > 0.97 * len(rungs)


def test_it_climbs_back_when_the_load_has_passed():
    governor = Governor.for_machine(has_gpu=True)
    assert run(machine(70, 120, 280), 10, governor=governor)[-1] == ("low", 0.5)
    assert run(machine(1, 2, 5), 40, governor=governor)[-1] == ("high", 1)


def test_with_no_gpu_it_starts_at_low():
    assert set(run(machine(17, 40, 200), has_gpu=False)) == {("low", 1)}


def test_a_busy_moment_does_not_blur_the_picture_for_good():
    governor = Governor.for_machine(has_gpu=False)
    assert set(run(machine(50, 99, 300), 1.4, governor=governor)) == {("low", 1)}
    assert run(machine(50, 99, 300), 4, governor=governor)[-1] == ("low", 0.5)
    assert run(lambda level, scale: 18 + 3 * scale, 30, governor=governor)[-1] == ("low", 1)

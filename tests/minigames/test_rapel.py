from itertools import pairwise

import pytest

from game.components.minigames.arrows import Arrow, Tally
from game.components.minigames.attempt import Setup
from game.components.minigames.rapel import Climber
from game.components.story_intent import STILL, tap
from game.modes.minigames.catalogue import minigame

ALL_FOUR = ("left", "down", "up", "right")


def prompts_of(game):
    return [arrow for _, arrow in game.world.query(Arrow)]


def descended(answer, setup=None):
    """`answer` gives the keys for a prompt, from its number and its way, and how late they come."""
    game, intents = minigame("rapel", 1, setup), {}
    for number, arrow in enumerate(prompts_of(game)):
        keys, late = answer(number, arrow.way)
        intents[arrow.due + late + 1] = tap(*keys)
    while game.outcome is None:
        game.step(intents.get(game.tick, STILL))
    return game


def grip_after_missing(prompt, setup=None):
    return descended(lambda number, way: ([way] * (number != prompt), 0), setup).world.single(Climber).grip


def test_there_are_35_prompts_from_a_second_to_045_apart():
    prompts = prompts_of(minigame("rapel"))
    gaps = [(later.due - arrow.due) / 60 for arrow, later in pairwise(prompts)]
    assert (len(prompts), gaps[0], gaps[-1]) == (35, 1.0, 0.45)
    assert gaps == sorted(gaps, reverse=True)


def test_each_seed_has_its_own_arrows_of_all_four_ways():
    first, second = ([arrow.way for arrow in prompts_of(minigame("rapel", seed))] for seed in (0, 1))
    assert first != second
    assert set(first) == set(ALL_FOUR)


def test_a_clean_descent_keeps_a_grip_of_100_and_scores_it_once():
    game = descended(lambda _, way: ([way], 0))
    game.step()
    assert (game.outcome.result, game.outcome.score, game.world.single(Climber).grip) == ("won", 4500, 100)


def test_a_miss_costs_12_at_the_top_and_25_at_the_bottom():
    assert [100 - grip_after_missing(prompt) for prompt in (0, 20, 34)] == [12, 20, 25]


def test_strength_spares_grip_but_a_miss_still_costs_12():
    assert [100 - grip_after_missing(prompt, Setup(strength=6)) for prompt in (0, 34)] == [12, 20]


def test_a_wrong_key_is_one_miss():
    game = descended(lambda number, way: ([way if number else "up" if way == "down" else "down"], 0))
    assert (game.world.single(Climber).grip, game.world.single(Tally).missed) == (88, 1)


def test_the_sweet_zone_tightens_so_that_lateness_forgiven_above_is_a_fall_below():
    game = descended(lambda _, way: ([way], 11))
    assert game.outcome.result == "lost"
    assert game.world.single(Tally).good > 15


@pytest.mark.parametrize(("misses", "result"), [(4, "won"), (5, "lost")])
def test_the_climber_falls_at_0_even_on_the_last_prompt(misses, result):
    game = descended(lambda number, way: ([way] * (number < 35 - misses), 0))
    climber = game.world.single(Climber)
    assert (game.outcome.result, climber.grip == 0, climber.passed) == (result, result == "lost", 35)


def test_mashing_falls_at_once():
    game = descended(lambda *_: (ALL_FOUR, 0))
    assert game.outcome.result == "lost"
    assert game.world.single(Climber).passed <= 3

"""The stages and the clock that the lab's three games share."""

import pytest

from game.components.minigames.attempt import Setup
from game.components.minigames.lab import LastSeconds, StageBegan, StageCleared
from game.modes.minigames.catalogue import minigame
from game.players.minigames.bots import new_player

pytestmark = pytest.mark.parametrize("name", ["calibracion", "programacion", "cables"])


def test_a_win_takes_at_least_three_stages_and_time_is_carried_over(name):
    game = minigame(name, 1)
    player, left = new_player("skilled", game), []
    while not game.outcome:
        game.step(player.next_intent())
        if game.world.events_of(StageCleared):
            left.append(game.progress.ticks_left)
        if game.world.events_of(StageBegan):
            assert game.progress.ticks_left == left[-1] + 60 * game.exercise.stages[len(left)].seconds
    assert game.outcome.result == "won"
    assert len(left) >= 3


def test_the_last_seconds_are_counted_down_to_a_loss(name):
    game, counted = minigame(name), []
    game.progress.ticks_left = 7 * 60
    while not game.outcome:
        game.step()
        counted += [event.left for event in game.world.events_of(LastSeconds)]
    assert (counted, game.outcome.result, game.outcome.seconds) == ([5, 4, 3, 2, 1], "lost", 7)


def test_intelligence_buys_time(name):
    usual, clever = (minigame(name, setup=Setup(intelligence=points)).progress for points in (1, 3))
    assert clever.ticks_left == pytest.approx(1.1 * usual.ticks_left)


def test_the_seed_changes_the_puzzle(name):
    games = [minigame(name, seed) for seed in range(4)]
    assert len({repr([game.world.single(type(part)) for part in game.apparatus()]) for game in games}) > 1

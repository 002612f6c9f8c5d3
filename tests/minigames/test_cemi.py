"""The rules of the fight with the Espíritu del Cemí."""

import cmath
import itertools
import math

import numpy as np
import pytest

from game.app.scenes import perform
from game.components.minigames.attempt import Setup
from game.components.minigames.cemi import Barrage, Flight, GreenHeart, Happened, Hero, Shot, Spirit
from game.components.story_intent import STILL, StoryIntent, tap
from game.content.minigames.cemi import cemi_figures
from game.modes.minigames.cemi import Cemi
from game.players.minigames.bots import attempt, new_player
from game.systems.minigames.cemi_shots import open_bout
from game.ui.minigames.menu import stage_of

PATTERNS = ("spiral", "ring", "wave", "aimed")
PACES = (1.0, 1.3, 1.6)
PAIRS = cemi_figures().cycles[2].bouts
BOUTS = [*itertools.product([(name,) for name in PATTERNS], PACES), *((pair, 1.6) for pair in PAIRS)]


def play(game, ticks, intent=STILL):
    for _ in range(ticks):
        game.step(intent)
    return game


def under_fire(patterns, pace, seed=0):
    """One bout, with no other to follow it for a while."""
    game = Cemi(seed)
    spirit = game.world.single(Spirit)
    spirit.mood, spirit.age = "raging", 1
    open_bout(game.world, patterns, pace)
    return game


def stunned(cycle=0):
    game = Cemi()
    spirit = game.world.single(Spirit)
    spirit.mood, spirit.cycle, spirit.blows = "stunned", cycle, 3 * cycle
    return game


def strike(game, times):
    for _ in range(times):
        play(play(game, 1, tap("act")), 30)
    return game


def go_up(game):
    return play(game, 60, StoryIntent((0, -1)))


def drop_on_the_hero(game, kind, aside=0.0):
    hero = game.world.single(Hero)
    game.world.spawn(Flight(hero.x + aside, hero.z, 0, 0), kind)
    game.step()
    return hero


def steps_of(game):
    """Each shot's step, with its angle from +Z as the phase."""
    return [complex(flight.step_z, flight.step_x) for _, flight, _ in game.world.query(Flight, Shot)]


def test_three_cycles_run_all_four_patterns_and_the_third_runs_two_at_once():
    game, seen = Cemi(), {}
    player = new_player("skilled", game)
    while not game.outcome:
        game.step(player.next_intent())
        if barrages := game.world.query(Barrage):
            key = game.world.single(Spirit).cycle, barrages[0][1].pace, len(barrages)
            seen.setdefault(key, set()).update(barrage.pattern for _, barrage in barrages)
    assert seen == {key: set(PATTERNS) for key in [(0, 1.0, 1), (1, 1.3, 1), (2, 1.6, 2)]}
    assert game.outcome.result == "won"


@pytest.mark.parametrize(("patterns", "pace"), BOUTS)
def test_every_pattern_leaves_a_way_through_at_every_speed(patterns, pace):
    """Found with the eight arrows alone, by a player who sees it all a quarter of a second late."""
    game, came_near = under_fire(patterns, pace), False
    player, hero = new_player("skilled", game), game.world.single(Hero)
    while game.world.single(Spirit).bout == 0:
        game.step(player.next_intent())
        came_near = came_near or any(
            abs(each.z - hero.z) < 0.3 for _, each, _ in game.world.query(Flight, Shot)
        )
    assert came_near
    assert not hero.hurt_this_cycle


@pytest.mark.parametrize("pattern", PATTERNS)
def test_shots_fly_at_their_cycles_pace(pattern):
    speeds = [abs(steps_of(play(under_fire((pattern,), pace), 80))[0]) for pace in PACES]
    assert [speed / speeds[0] for speed in speeds] == pytest.approx(PACES)


def test_the_spiral_turns_one_way_and_the_wave_swings_back():
    def ways(pattern):
        game, angles = under_fire((pattern,), 1.0), []
        for _ in range(10):
            angles.append(cmath.phase(steps_of(play(game, 13))[-1]))
        return set(np.sign(np.sin(np.diff(angles))))

    assert len(ways("spiral") - {0}) == 1
    assert ways("wave") >= {-1, 1}


def test_the_ring_bursts_evenly_all_round_after_a_warning():
    game = play(under_fire(("ring",), 1.0), 60)
    assert steps_of(game) == []
    steps = steps_of(play(game, 20))
    assert len(steps) > 8
    assert sum(steps) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("x", [-6.0, 0.0, 4.0])
def test_aimed_shots_find_a_hero_who_stands_still(x):
    game = under_fire(("aimed",), 1.0)
    game.world.single(Hero).x = x
    assert play(game, 180).world.single(Hero).hearts == 4


def test_the_fifth_hit_loses_and_each_gives_a_moments_mercy():
    game = Cemi()
    for left in (4, 3, 2, 1, 0):
        assert game.outcome is None
        game.world.single(Hero).mercy = 0
        drop_on_the_hero(game, Shot("wave"))
        assert drop_on_the_hero(game, Shot("wave")).hearts == left
    assert game.outcome.result == "lost"


def test_a_green_heart_restores_one_heart_up_to_five():
    game = Cemi()
    assert drop_on_the_hero(game, Shot("wave")).hearts == 4
    assert [drop_on_the_hero(game, GreenHeart()).hearts for _ in range(2)] == [5, 5]


def test_green_hearts_come_among_the_shots():
    game = Cemi()
    attempt(game, new_player("skilled", game), 700)
    assert game.world.query(GreenHeart)
    assert game.world.query(Shot)


def test_a_graze_scores_once_and_does_no_harm():
    game = Cemi()
    assert drop_on_the_hero(game, Shot("wave"), aside=0.5).hearts == 5
    assert play(play(game, 10), 1, tap("leave")).outcome.score == 10


def test_the_sword_tells_only_on_a_stunned_spirit_within_reach():
    games = go_up(Cemi()), stunned(), go_up(stunned())
    assert [strike(game, 1).world.single(Spirit).blows for game in games] == [0, 0, 1]


def test_breaking_a_seal_starts_the_next_cycle_and_the_last_wins():
    spirit = strike(go_up(stunned()), 3).world.single(Spirit)
    assert (spirit.mood, spirit.cycle) == ("rousing", 1)
    game = strike(go_up(stunned(cycle=2)), 2)
    assert game.outcome is None
    assert strike(game, 1).outcome.result == "won"


def test_a_wasted_stun_repeats_the_cycle_and_keeps_the_blows():
    game = strike(go_up(stunned()), 1)
    while not any(event.what == "roar" for event in game.world.events_of(Happened)):
        game.step()
    assert (game.world.single(Spirit).cycle, game.world.single(Spirit).blows) == (0, 1)


def test_speed_follows_the_setup_and_the_slow_step_and_stops_at_the_edge():
    def run(ticks, speed=1.0, held=()):
        return play(Cemi(0, Setup(speed=speed)), ticks, StoryIntent((1, 0), held=held)).world.single(Hero).x

    assert math.isclose(run(20, speed=1.2), 1.2 * run(20))
    assert run(20, held=("jump",)) < run(20) / 2
    assert run(100) == cemi_figures().field.half_width


def test_q_leaves(shell):
    outcomes = []
    shell.show(stage_of("cemi", shell, outcomes.append, Setup()))
    perform(shell, "e ?playing q")
    assert [outcome.result for outcome in outcomes] == ["left"]


def test_defeat_is_waking_from_a_dream(shell):
    shell.show(stage_of("cemi", shell, print, Setup()))
    stage = perform(shell, "e ?playing").stage
    stage.world.single(Hero).hearts = 1
    drop_on_the_hero(stage.game, Shot("wave"))
    perform(shell, ":600")
    assert stage.phase == "last_words"
    assert stage.view.ending(0).awake
    assert "sueño" in stage.last_words(stage.game.outcome)[0][1]

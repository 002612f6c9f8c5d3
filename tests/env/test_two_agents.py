"""The PettingZoo environment. Expected figures come from the duel's design and docs/bots.md."""

import copy
import math
from functools import partial

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import parallel_api_test, parallel_seed_test

from game.components import AttackStarted, Health, Match
from game.env import FEATURES, action_of, parallel_env
from game.roster import roster
from tests.support.spec import each_attack

STAND = action_of()
COUNTDOWN = 300  # ticks, under the versus rules


def started(**options):
    env = parallel_env(**options)
    env.reset(seed=0)
    return env


def close_up(env):
    env.duel.place(0, -0.7, 0.0)
    env.duel.place(1, 0.7, 0.0)
    return env


def step(env, p1=STAND, p2=STAND):
    return env.step({"p1": p1, "p2": p2})


def press(button):
    return action_of(button=button)


def named(observation):
    return dict(zip(FEATURES, observation.tolist(), strict=True))


def shows(observation, **expected):
    assert {name: named(observation)[name] for name in expected} == pytest.approx(expected, abs=1e-6)


def set_hp(env, side, hp):
    env.duel.world.get(env.duel.fighters[side], Health).hp = hp


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [{}, {"rules": "versus", "classes": ("crit", "ninja"), "ticks_per_step": 7, "reaction_delay": 3}],
)
def test_pettingzoos_own_checks_pass(options):
    parallel_api_test(parallel_env(max_steps=100, **options), num_cycles=120)
    parallel_seed_test(partial(parallel_env, **options), num_cycles=50)


def test_a_seed_decides_the_episodes_after_it_too():
    def seeds(first):
        env = parallel_env()
        return [env.reset(seed=seed) and env.duel.seed for seed in (first, None, None)]

    assert seeds(5) == seeds(np.int64(5))
    assert len({*seeds(5), *seeds(6)}) == 6
    assert seeds(5)[0] == 5


def test_a_copy_is_a_separate_environment_with_the_same_options():
    env = started(ticks_per_step=3)
    twin = copy.deepcopy(env)
    twin.reset()
    step(twin)
    assert (env.duel.tick, twin.duel.tick) == (0, 3)


# Observations


def test_both_sides_first_see_the_same_start():
    apart = math.hypot(4.8, 1.6)
    x, z = 4.8 / apart, -1.6 / apart
    expected = dict.fromkeys(FEATURES, 0.0) | {"time_left": 1, "running": 1, "distance": apart / 12}
    expected |= {"toward_x": x, "toward_z": z}
    for whose, sign in (("own", 1), ("rival", -1)):
        body = {"x": -2.4 / 6, "z": 0.8 / 6, "facing_x": x, "facing_z": z}
        expected |= {f"{whose}_{name}": value * sign for name, value in body.items()} | {f"{whose}_hp": 1}
    for observation in parallel_env().reset()[0].values():
        shows(observation, **expected)


@pytest.mark.parametrize("options", [{}, {"rules": "versus"}, {"classes": ("archer", "cube")}])
def test_swapping_the_players_swaps_what_they_see_and_earn(options):
    swapped = options | ({"classes": options["classes"][::-1]} if "classes" in options else {})
    one, other = (close_up(started(ticks_per_step=10, **chosen)) for chosen in (options, swapped))
    earned = 0
    for first, second in np.random.default_rng(0).integers(one.action_space("p1").n, size=(60, 2)):
        seen, rewards, *_ = step(one, first, second)
        mirrored, mirrored_rewards, *_ = step(other, second, first)
        np.testing.assert_allclose(seen["p1"], mirrored["p2"], atol=1e-6)
        assert rewards["p1"] == -rewards["p2"] == mirrored_rewards["p2"]
        earned += abs(rewards["p1"])
    assert earned > 0


@pytest.mark.parametrize("rules", ["classic", "versus"])
def test_observations_stay_in_their_space_with_every_class(rules):
    names, chance = list(roster().classes), np.random.default_rng(0)
    for classes in [None, *zip(names[::2], [*names[1::2], names[0]], strict=False)]:
        env = close_up(started(classes=classes, rules=rules, ticks_per_step=9))
        while env.agents and env.duel.tick < 600:
            seen, *_ = step(env, *chance.integers(env.action_space("p1").n, size=2))
            assert all(env.observation_space(agent).contains(seen[agent]) for agent in seen), classes


def test_a_class_shows_its_level_and_its_arrow():
    env = started(classes=("archer", "tank"), ticks_per_step=5)
    env.duel.place(1, 0.6, 0.8)
    sights = [step(env, press("skill"))[0]["p2"] for _ in range(60)]
    flying = next(sight for sight in sights if named(sight)["rival_has_minion"])
    shows(flying, own_level=1 / 30, own_has_minion=0, rival_minion_z=-0.8 / 6)
    assert -0.6 / 6 < named(flying)["rival_minion_x"] < 2.4 / 6


@pytest.mark.parametrize(("delay", "ticks_per_step"), [(1, 1), (15, 1), (6, 4)])
def test_a_delay_shows_the_fight_exactly_that_many_ticks_late(delay, ticks_per_step):
    env = started(reaction_delay=delay, ticks_per_step=ticks_per_step)
    for _ in range(20):
        seen, *_ = step(env, action_of("right"))
        ticks_seen = max(0, env.duel.tick - delay)
        shows(seen["p1"], own_x=(-2.4 + 0.042 * ticks_seen) / 6, time_left=1 - ticks_seen / 6000)
        shows(env.state(), own_x=(-2.4 + 0.042 * env.duel.tick) / 6)
        seen["p1"][:] = 9  # the caller's to spoil


# Actions


@pytest.mark.parametrize(
    ("action", "x", "z"), [(0, 0, 0), (1, 1, 0), (3, 0, -1), (5, -1, 0), (8, 0.5**0.5, 0.5**0.5)]
)
def test_a_move_is_held_for_the_whole_step_and_turned_for_player_2(action, x, z):
    env = started(ticks_per_step=10)
    step(env, action, action)
    first, second = env.duel.state()["fighters"]
    assert (first["x"], first["z"]) == pytest.approx((-2.4 + 0.42 * x, 0.8 + 0.42 * z))
    assert (second["x"], second["z"]) == pytest.approx((2.4 - 0.42 * x, -0.8 - 0.42 * z))


def test_an_attack_is_pressed_once_a_step():
    env = started(ticks_per_step=19)  # held, Attack 1 would start again on tick 18
    seen, *_ = step(env, press("attack1"))
    assert not env.duel.world.events_of(AttackStarted)
    shows(seen["p1"], own_attack1=0)


def test_a_guard_is_held_and_a_dash_is_pressed():
    env = close_up(started(rules="versus", ticks_per_step=10))
    for _ in range(COUNTDOWN // 10 - 1):
        shows(step(env)[0]["p1"], running=0)
    shows(step(env)[0]["p1"], running=1)
    seen, rewards, *_ = step(env, press("attack1"), press("guard"))
    assert rewards["p1"] == pytest.approx(0.08 / 5)
    shows(seen["p2"], own_guarding=1, rival_guarding=0)
    shows(step(env, p2=press("dash"))[0]["p1"], rival_dashing=1, own_dashing=0, rival_dash_cooldown=0.91)


@pytest.mark.parametrize("action", [-1, 45, 1.0, math.nan, True, None, "attack1", [1], np.array([1, 2])])
def test_a_bad_action_is_named_and_changes_nothing(action):
    env, untouched = started(), started()
    with pytest.raises(ValueError, match="action of p2 must be a whole number from 0 to 44"):
        step(env, press("skill"), action)
    step(env)
    step(untouched)
    assert env.duel.checksum() == untouched.duel.checksum()


@pytest.mark.parametrize("actions", [{}, {"p1": 0}, {"p1": 0, "p2": 0, "p3": 0}, [0, 0], None])
def test_a_step_needs_both_agents_and_no_other(actions):
    with pytest.raises(ValueError, match="an action for 'p1' and one for 'p2'"):
        started().step(actions)


@pytest.mark.parametrize("names", [{"move": "jump"}, {"button": "jump"}])
def test_an_unknown_move_or_button_is_named(names):
    with pytest.raises(ValueError, match="'jump': use"):
        action_of(**names)


# Rewards and endings


@each_attack
def test_a_hit_is_seen_and_earns_its_share_of_hp_on_its_own_tick(attack):
    env = close_up(started())
    steps = [step(env, press(attack.name))] + [step(env) for _ in range(attack.first)]
    share, age = attack.damage / 100, attack.first + 1
    assert [rewards["p1"] for _, rewards, *_ in steps] == pytest.approx([0] * attack.first + [share])
    seen, rewards, *_ = steps[-1]
    assert rewards["p2"] == pytest.approx(-share)
    shows(seen["p2"], own_hp=1 - share, own_stun=(attack.stun - 1) / 100, rival_hp=1, rival_combo=1 / 5)
    shows(seen["p2"], rival_attack_progress=age / attack.lasts, **{f"rival_{attack.name}": 1})
    shows(seen["p1"], **{f"own_{attack.name}_cooldown": 1 - age / attack.cooldown})


def test_a_knockout_terminates_on_its_tick_even_on_the_last_step_allowed():
    env = close_up(started(ticks_per_step=50, max_steps=2))
    set_hp(env, 0, 5.0)
    step(env)
    _, rewards, terminated, truncated, infos = step(env, p2=press("attack1"))
    assert rewards == pytest.approx({"p1": -1.05, "p2": 1.05})
    assert (terminated, truncated) == ({"p1": True, "p2": True}, {"p1": False, "p2": False})
    assert infos == {"p1": {"result": "p2"}, "p2": {"result": "p2"}}
    assert (env.agents, env.duel.tick) == ([], 57)


def test_the_clock_terminates_and_a_draw_earns_nothing():
    env = started()
    env.duel.world.single(Match).ticks_left = 1
    _, rewards, terminated, truncated, infos = step(env)
    assert (rewards["p1"], terminated["p1"], truncated["p1"]) == (0, True, False)
    assert infos["p1"] == {"result": "draw"}


def test_max_steps_truncates_and_only_a_reset_lets_play_go_on():
    env = parallel_env(max_steps=2)
    for _ in range(2):
        with pytest.raises(ResetNeeded, match="call reset"):
            step(env)
        env.reset()
        assert step(env)[2:4] == ({"p1": False, "p2": False},) * 2
        assert step(env)[2:4] == ({"p1": False, "p2": False}, {"p1": True, "p2": True})
        assert env.agents == []


def test_a_new_round_takes_no_reward_back():
    env = close_up(started(rules="versus", ticks_per_step=COUNTDOWN))
    step(env)
    set_hp(env, 1, 5.0)
    steps = [step(env, press("attack1")), step(env)]  # the pause ends within the first
    assert [rewards["p1"] for _, rewards, *_ in steps] == pytest.approx([1, 0])
    shows(steps[-1][0]["p1"], own_rounds_won=0.5, rival_rounds_won=0, rival_hp=1)
    assert env.agents == ["p1", "p2"]


# Options


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"classes": "tank"}, "classes must be two names"),
        ({"classes": 2}, "classes must be two names"),
        ({"classes": ("tank", "ninj")}, "Did you mean ninja"),
        ({"rules": "street"}, "unknown rules 'street'"),
        ({"ticks_per_step": 0}, "ticks_per_step must be a whole number, 1 or more"),
        ({"reaction_delay": 0.2}, "reaction_delay must be a whole number"),
        ({"reaction_delay": -1}, "reaction_delay must be a whole number"),
        ({"max_steps": True}, "max_steps must be a whole number"),
        ({"render_mode": "human"}, "render_mode must be 'rgb_array'"),
        ({"render_size": 64}, "render_size must be a width and a height"),
        ({"render_size": (64, 0)}, "each side of render_size"),
    ],
)
def test_a_bad_option_is_named_at_once(options, message):
    with pytest.raises(ValueError, match=message):
        parallel_env(**options)


def test_an_unknown_option_lists_the_known_ones():
    with pytest.raises(TypeError, match=r"unknown option 'delay': use .*reaction_delay"):
        parallel_env(delay=3)


def test_a_bad_seed_leaves_the_episode_as_it_was():
    env = started()
    step(env)
    with pytest.raises(ValueError, match="seed must be a whole number"):
        env.reset(seed=-1)
    assert env.duel.tick == 1

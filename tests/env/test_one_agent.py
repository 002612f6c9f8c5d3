"""The Gymnasium environment."""

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from game import Duel, Intent
from game.env import FEATURES, action_of, gym_env, policy_bot
from game.players.bots import new_bot


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [{}, {"opponent": "hard", "side": 1, "rules": "versus", "classes": ("hex", "orb"), "reaction_delay": 5}],
)
def test_gymnasiums_own_check_passes(options):
    check_env(gymnasium.make("ArenaDoble-v0", **options).unwrapped, skip_render_check=True)


@pytest.mark.parametrize(
    ("opponent", "side"), [("easy", 0), ("normal", 1), ("hard", 0), ("masher", 1), ("random", 0)]
)
def test_the_bot_plays_every_tick_as_it_does_in_a_duel_of_that_seed(opponent, side):
    env, duel = gym_env(opponent, side, ticks_per_step=100), Duel(seed=7)
    env.reset(seed=7)
    env.step(0)
    env.step(0)
    bot = new_bot(opponent, duel, 1 - side)
    for _ in range(200):
        duel.step(*[Intent(), bot.next_intent()][:: -1 if side else 1])
    assert env.duel.checksum() == duel.checksum()


@pytest.mark.parametrize(("side", "winner"), [(0, "p2"), (1, "p1")])
def test_standing_still_loses_all_hp_and_the_match(side, winner):
    env = gym_env("masher", side, ticks_per_step=50)
    env.reset(seed=0)
    total, terminated = 0, False
    while not terminated:
        seen, reward, terminated, truncated, info = env.step(action_of())
        total += reward
    assert total == pytest.approx(-2)
    assert (seen[FEATURES.index("own_hp")], seen[FEATURES.index("rival_hp")]) == (0, 1)
    assert (truncated, info) == (False, {"result": winner, "is_success": False})


def test_a_bad_action_costs_the_bot_no_turn():
    env, untouched = gym_env("random", ticks_per_step=100), gym_env("random", ticks_per_step=100)
    env.reset(seed=3)
    untouched.reset(seed=3)
    with pytest.raises(ValueError, match="from 0 to 44 under the classic rules, not 45"):
        env.step(action_of(button="guard"))
    env.step(0)
    untouched.step(0)
    assert env.duel.checksum() == untouched.duel.checksum()


@pytest.mark.parametrize(
    ("options", "message"), [({"opponent": "human"}, "unknown opponent 'human'"), ({"side": 2}, "side must")]
)
def test_a_bad_opponent_or_side_is_named_at_once(options, message):
    with pytest.raises(ValueError, match=message):
        gym_env(**options)


def test_a_policy_can_throw_under_the_pro_rules():
    bot = policy_bot(lambda _: action_of(button="throw"))(Duel(rules="pro"), 0)
    assert bot.next_intent() == Intent(attack="attack1", guard=True)


@pytest.mark.parametrize("wrong", [{"ticks_per_step": 0}, {"reaction_delay": -1}])
def test_a_policys_bad_pace_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        policy_bot(lambda _: 0, **wrong)

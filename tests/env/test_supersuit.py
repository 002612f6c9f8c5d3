"""SuperSuit's wrappers and vector environments."""

import numpy as np
import pytest

from game.env import FEATURES, gym_env, parallel_env

supersuit = pytest.importorskip("supersuit", reason="it has no wheels for this Python")

WALK = {"p1": 1, "p2": 1}


def test_frame_skip_repeats_an_action_as_often_as_the_seed_decides():
    def ticks(seed):
        env = supersuit.frame_skip_v0(parallel_env(), (2, 5))
        env.reset(seed=seed)
        return [env.step(WALK) and env.unwrapped.duel.tick for _ in range(30)]

    assert set(np.diff(ticks(1))) == {2, 3, 4, 5}
    assert ticks(1) == ticks(1) != ticks(2)


def test_a_wrappers_draws_do_not_change_later_duels():
    plain, skipping = parallel_env(), supersuit.frame_skip_v0(parallel_env(), (2, 5))
    for env in (plain, skipping):
        env.reset(seed=1)
        env.step(WALK)
        env.reset()
    assert plain.duel.seed == skipping.unwrapped.duel.seed


def wrapped(env):
    env = supersuit.sticky_actions_v0(supersuit.frame_skip_v0(env, 4), 0.25)
    env = supersuit.normalize_obs_v0(supersuit.clip_reward_v0(supersuit.delay_observations_v0(env, 1)))
    return supersuit.frame_stack_v1(supersuit.dtype_v0(supersuit.max_observation_v0(env, 2), np.float32), 3)


def test_a_vector_of_wrapped_duels_plays_through_its_endings():
    one = supersuit.pettingzoo_env_to_vec_env_v1(wrapped(parallel_env(max_steps=20)))
    vector = supersuit.concat_vec_envs_v1(one, 2)
    vector.reset(seed=0)
    steps = [vector.step(np.ones(4, int)) for _ in range(10)]
    assert steps[-1][0].shape == (4, 3 * len(FEATURES))
    assert [bool(truncated.all()) for *_, truncated, _ in steps] == 2 * [False, False, False, False, True]


def test_an_unseeded_vector_of_one_environment_plays_different_duels():
    vector = supersuit.gym_vec_env_v0(wrapped(gym_env()), 3)
    vector.reset()
    assert len({env.unwrapped.duel.seed for env in vector.envs}) == 3

"""Steps a second of the environments under random actions, beside MPE's."""

import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from benchmarks.baselines.mpe import simple_push
from benchmarks.figure import Figure
from game.env import VectorDuel, parallel_env, vector_env

STEPS = 5000
VECTOR_STEPS = 1000  # of 128 duels each; most end at least once
ROUNDS = 5


def steps_a_second(env: Any, seed: int) -> float:
    """Works on any ParallelEnv. Actions are drawn beforehand, so only the environment is timed."""
    env.reset(seed=seed)
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(2 * seed + number)
    plan = [{agent: env.action_space(agent).sample() for agent in env.possible_agents} for _ in range(STEPS)]
    start = time.perf_counter()
    for actions in plan:
        if not env.agents:
            env.reset()
        env.step(actions)
    return STEPS / (time.perf_counter() - start)


def vector_steps_a_second(env: VectorDuel, seed: int) -> float:
    env.reset(seed=seed * env.num_envs)
    env.action_space.seed(seed)
    plan = [env.action_space.sample() for _ in range(VECTOR_STEPS)]
    start = time.perf_counter()
    for actions in plan:
        env.step(actions)
    return VECTOR_STEPS * env.num_envs / (time.perf_counter() - start)


def measure() -> Iterator[Figure]:
    """They take turns, so that a busy spell of the machine slows all."""
    duel, mpe = parallel_env(), simple_push()
    with closing(vector_env(128, workers=2, opponent="masher")) as vector:
        rounds = [
            (steps_a_second(duel, seed), vector_steps_a_second(vector, seed), steps_a_second(mpe, seed))
            for seed in range(ROUNDS)
        ]
    one, many, baseline = map(statistics.median, zip(*rounds, strict=True))
    name = "Environment steps, against MPE simple_push"
    yield Figure(name, "steps/s", one, baseline, limit=2, aim=5, more_is_better=True)
    name = "vector_env(128, workers=2), against the same"
    yield Figure(name, "steps/s", many, baseline, limit=12, aim=25, more_is_better=True)

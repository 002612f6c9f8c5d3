"""Steps a second of the PettingZoo environment under random actions, beside MPE's."""

import statistics
import time
from collections.abc import Iterator
from typing import Any

from benchmarks.baselines.mpe import simple_push
from benchmarks.figure import Figure
from game.env import parallel_env

STEPS = 5000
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


def measure() -> Iterator[Figure]:
    """The two take turns, so that a busy spell of the machine slows both."""
    envs = parallel_env(), simple_push()
    rounds = [[steps_a_second(env, seed) for env in envs] for seed in range(ROUNDS)]
    ours, baseline = map(statistics.median, zip(*rounds, strict=True))
    name = "Environment steps, against MPE simple_push"
    yield Figure(name, "steps/s", ours, baseline, limit=2, aim=5, more_is_better=True)

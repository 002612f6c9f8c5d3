"""This module has the duel as a PettingZoo environment."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, Space
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from game.env.actions import Joystick, action_space
from game.env.episode import reward_for
from game.env.episode_runner import METADATA, EpisodeRunner
from game.env.observations import Observation, observation_space, seen_by
from game.env.options import checked_options
from game.modes.duel import Duel

AGENTS = ("p1", "p2")

Observations = dict[str, Observation]
Infos = dict[str, dict[str, Any]]


class ParallelDuel(ParallelEnv):  # type: ignore[misc]
    """Agents "p1" and "p2" act at once. The options are the fields of `game.env.options.Options`."""

    metadata = METADATA

    def __init__(self, **options: Any) -> None:
        self.options = checked_options(options)
        self._episodes = EpisodeRunner(self.options)
        self._joysticks = Joystick(self.options.rules, side=0), Joystick(self.options.rules, side=1)
        self.metadata, self.render_mode = self._episodes.metadata(), self.options.render_mode
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.observation_spaces = {agent: observation_space(self.options.rules) for agent in AGENTS}
        self.action_spaces = {agent: action_space(self.options.rules) for agent in AGENTS}
        self.state_space = observation_space(self.options.rules)

    @property
    def duel(self) -> Duel:
        """This is the match that the latest `reset` started."""
        return self._episodes.latest().duel

    @cached_property
    def np_random(self) -> np.random.Generator:
        """This is the RNG for wrappers. `reset` seeds it, and the duel never uses it."""
        return np.random.default_rng()

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> tuple[Observations, Infos]:
        """This starts an episode. `options` is required by the API, and unused."""
        seen = self._episodes.begin(seed).observe()
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        self.agents = list(AGENTS)
        return {"p1": seen, "p2": seen_by(1, seen)}, {"p1": {}, "p2": {}}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """This plays one step. A bad action raises ValueError, and no running episode raises ResetNeeded.

        Nothing changes when it raises.
        """
        episode = self._episodes.running()
        match actions:
            case {"p1": first_action, "p2": second_action} if len(actions) == 2:
                first, second = self._joysticks
                first.push(first_action)
                second.push(second_action)
            case _:
                raise ValueError(
                    f"step takes a dict with an action for 'p1' and one for 'p2', not {actions!r}"
                )
        reward = episode.step(first, second)
        seen, terminated, truncated = episode.observe(), episode.terminated, episode.truncated
        if terminated or truncated:
            self.agents = []
        return (
            {"p1": seen, "p2": seen_by(1, seen)},
            {"p1": reward, "p2": reward_for(1, reward)},
            {"p1": terminated, "p2": terminated},
            {"p1": truncated, "p2": truncated},
            {"p1": episode.info(), "p2": episode.info()},
        )

    def state(self) -> Observation:
        """This returns Player 1's observation with no delay, for a central critic."""
        return self._episodes.latest().observer.observe()

    def render(self) -> NDArray[np.uint8] | None:
        return self._episodes.render()

    def close(self) -> None:
        self._episodes.close()

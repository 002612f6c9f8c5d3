"""This module has the duel as a Gymnasium environment, against one of the game's bots."""

from typing import Any

import gymnasium

from game.engine.errors import nearest
from game.env.actions import action_space
from game.env.episode import reward_for
from game.env.episode_runner import METADATA
from game.env.observations import Observation, observation_space, seen_by
from game.env.options import checked_options
from game.env.sparring import Sparring
from game.modding.parts import Bot
from game.modding.registry import registry
from game.modes.duel import Duel


class GymDuel(gymnasium.Env[Observation, Any]):
    """The agent is Player 1 (`side` 0) or 2. The options are the fields of `game.env.options.Options`."""

    metadata = METADATA

    def __init__(self, opponent: str = "easy", side: int = 0, **options: Any) -> None:
        if opponent not in (bots := registry().all(Bot)):
            raise ValueError(f"unknown opponent {opponent!r}. {nearest(opponent, bots)}")
        if side not in (0, 1):
            raise ValueError(f"side must be 0 (Player 1) or 1 (Player 2), not {side!r}")
        self.opponent, self.side, self.options = opponent, int(side), checked_options(options)
        self._episodes = Sparring(self.opponent, self.side, self.options)
        self.metadata, self.render_mode = self._episodes.metadata(), self.options.render_mode
        self.observation_space = observation_space(self.options.rules)
        self.action_space = action_space(self.options.rules)

    @property
    def duel(self) -> Duel:
        """This is the match that the latest `reset` started."""
        return self._episodes.latest().duel

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Observation, dict[str, Any]]:
        """This starts an episode. `seed` also seeds the bot's RNG. `options` is required by the API, and
        unused.
        """
        episode = self._episodes.begin(seed)
        super().reset(seed=None if seed is None else episode.duel.seed)
        return seen_by(self.side, episode.observe()), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """This plays one step. A bad action raises ValueError, and no running episode raises ResetNeeded.

        Nothing changes when it raises.
        """
        episode = self._episodes.running()
        self._episodes.joystick.push(action)
        reward = reward_for(self.side, episode.step(*self._episodes.players))
        observation = seen_by(self.side, episode.observe())
        return observation, reward, episode.terminated, episode.truncated, self._episodes.info()

    def render(self) -> Any:
        return self._episodes.render()

    def close(self) -> None:
        self._episodes.close()

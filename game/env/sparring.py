"""This module plays an agent's episodes against a bot, for both Gymnasium environments."""

from typing import Any

from game.env.actions import Joystick
from game.env.episode import Episode
from game.env.episode_runner import EpisodeRunner
from game.env.options import Options
from game.players.bots import new_bot


class Sparring(EpisodeRunner):
    """The agent is Player 1 (`side` 0) or Player 2, and the bot `opponent` is the other."""

    def __init__(self, opponent: str, side: int, options: Options) -> None:
        super().__init__(options)
        self._opponent, self._side = opponent, side
        self._joystick = Joystick(options.rules, side)

    def begin(self, seed: int | None) -> Episode:
        episode = super().begin(seed)
        self.bot = new_bot(self._opponent, episode.duel, 1 - self._side)
        return episode

    def play(self, episode: Episode, action: Any) -> float:
        """This plays one step of the running episode, and returns the agent's reward."""
        self._joystick.push(action)
        if self._side:
            return 0.0 - episode.step(self.bot, self._joystick)  # never -0.0
        return episode.step(self._joystick, self.bot)

    def info(self) -> dict[str, Any]:
        info = self.latest().info()
        if info:
            info["is_success"] = info["result"] == ("p1", "p2")[self._side]
        return info

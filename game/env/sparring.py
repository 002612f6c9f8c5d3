"""This module plays an agent's episodes against a bot, for both Gymnasium environments."""

from typing import Any

from game.env.actions import Joystick
from game.env.episode import Episode
from game.env.episode_runner import EpisodeRunner
from game.env.options import Options
from game.players.bots import Player, new_bot


class Sparring(EpisodeRunner):
    """The agent is Player 1 (`side` 0) or Player 2, and the bot `opponent` is the other."""

    def __init__(self, opponent: str, side: int, options: Options) -> None:
        super().__init__(options)
        self._opponent, self._side = opponent, side
        self.joystick = Joystick(options.rules, side)

    def begin(self, seed: int | None) -> Episode:
        episode = super().begin(seed)
        bot = new_bot(self._opponent, episode.duel, 1 - self._side)
        self.players: tuple[Player, Player] = (bot, self.joystick) if self._side else (self.joystick, bot)
        return episode

    def info(self) -> dict[str, Any]:
        info = self.latest().info()
        if info:
            info["is_success"] = info["result"] == ("p1", "p2")[self._side]
        return info

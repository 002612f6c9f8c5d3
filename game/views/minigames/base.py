"""What a mini-game's stage asks of its view."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from game.audio.speaker import Cue
from game.modes.minigames.base import MiniGame
from game.render.scene import Scene
from game.views.appearance import Appearance

Game = TypeVar("Game", bound=MiniGame)


class MiniGameView(Generic[Game]):
    """It only reads its game. A new one is made for each attempt."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def follow(self) -> None:
        """Called after each tick of the game, whose events are then in `game.world`."""

    def cues(self) -> Iterable[Cue]:
        """The sounds of the latest tick."""
        return ()

    def scene(self, aspect: float, blend: float, seconds: float, appearance: Appearance) -> Scene:
        """`blend` of the way from the tick before the last to the last. `seconds` runs on while it waits."""
        raise NotImplementedError

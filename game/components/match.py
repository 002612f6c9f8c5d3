"""The match and who is in it."""

from typing import Literal

from game.engine.component import Component, Entity

Result = Literal["p1", "p2", "draw"]


class Match(Component):
    """While `held`, as in a countdown, nobody acts and the clock waits."""

    ticks_left: int
    result: Result | None = None
    held: bool = False

    @property
    def stopped(self) -> bool:
        return self.held or self.result is not None


class Fighter(Component):
    """`side` is 0 for Player 1 and 1 for Player 2."""

    side: int
    rival: Entity
    level: int = 1

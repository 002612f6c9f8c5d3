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


class Verdict(Component):
    """The result of a round that has just ended, kept beside `Match` during the pause after it."""

    cosmetic = True

    result: Result

"""These components describe the match and its fighters."""

from typing import Literal

from game.engine.component import Component, Entity

Result = Literal["p1", "p2", "draw"]


class Match(Component):
    """This component is the state of the match. Read it with `world.single(Match)`.

    - `ticks_left`: the ticks left on the duel's clock, in this round if there are rounds.
    - `result`: "p1", "p2" or "draw" once a duel is over, and None until then.
    - `held`: True while nobody acts and the clock waits, as in a countdown.
    """

    ticks_left: int
    result: Result | None = None
    held: bool = False

    @property
    def stopped(self) -> bool:
        """This is True while the match is held or over."""
        return self.held or self.result is not None


class Fighter(Component):
    """This component marks each of a duel's two fighters.

    - `side`: 0 for Player 1, and 1 for Player 2.
    - `rival`: the entity that it faces and attacks. That is the other fighter, or a decoy that taunts it.
    - `level`: its level, which rises only in a class duel.
    """

    side: int
    rival: Entity
    level: int = 1


class Verdict(Component):
    """This holds a round's result, on the entity of `Match`, during the pause after that round."""

    cosmetic = True

    result: Result

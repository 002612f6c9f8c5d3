"""Which class beats which, one against one at equal levels.

`data/matchups.toml` has the game's own classes, as measured by `scripts/matchups.py`. Any other class is
measured here, with fewer fights, when it is first needed.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from game.engine.data import Share, load
from game.modes.coliseum import Coliseum
from game.modes.starts import Start
from game.roster import Roster, roster

LEVELS = (3, 7, 1, 5)  # the fights of a pair take these in turn
LEVELS_TO_GAIN = 2  # in a fight, much as the campaign's level limit allows
FIGHTS_FOR_A_NEWCOMER = 4  # against each class
CLEAR_EDGE = 0.65  # the share of fights that a class must win to be said to beat another


def trial(kind: str, other: str, number: int) -> Coliseum:
    """One of the fights by which a pair is measured."""
    level = LEVELS[number % len(LEVELS)]
    starts = [[Start(level=level)]] * 2
    return Coliseum([[kind], [other]], number, starts=starts, level_limit=level + LEVELS_TO_GAIN)


def points(fight: Coliseum) -> float:
    """The first team's, with a draw counting half."""
    return {0: 1.0, "draw": 0.5}.get(fight.play_out(), 0.0)


@cache
def measured() -> dict[str, dict[str, Share]]:
    return load("matchups.toml", dict[str, dict[str, Share]])


class Matchups:
    def __init__(self) -> None:
        self._scores = {kind: dict(row) for kind, row in measured().items()}
        self._under_way: dict[str, Iterator[None]] = {}

    def measure(self, kind: str, ticks: int | None = None) -> None:
        """Measure an unknown class, for that many ticks of fighting or else to the end."""
        if kind not in self._scores:
            for tick, _ in enumerate(self._under_way.setdefault(kind, self._measuring(kind)), 1):
                if tick == ticks:
                    break

    def knows(self, kind: str) -> bool:
        return kind in self._scores

    def score(self, kind: str, other: str) -> float:
        """The share of its fights against `other` that `kind` wins, or a half if that is not known."""
        if other in self._scores.get(kind, ()):
            return self._scores[kind][other]
        return 1 - self._scores.get(other, {}).get(kind, 0.5)

    def edge(self, kind: str, other: str) -> int:
        """1 if it clearly beats the other, -1 if it clearly loses, and otherwise 0."""
        return (self.score(kind, other) >= CLEAR_EDGE) - (self.score(other, kind) >= CLEAR_EDGE)

    def beaten_by(self, kind: str) -> list[str]:
        """The classes that it beats, the surest first."""
        beaten = [other for other in roster().classes if self.edge(kind, other) > 0]
        return sorted(beaten, key=lambda other: -self.score(kind, other))

    def threats_to(self, kind: str) -> list[str]:
        """The classes that beat it, the surest first."""
        threats = [other for other in roster().classes if self.edge(kind, other) < 0]
        return sorted(threats, key=lambda other: self.score(kind, other))

    def _measuring(self, kind: str) -> Iterator[None]:
        scores = dict.fromkeys(measured(), 0.0)
        for other in scores:
            for number in range(FIGHTS_FOR_A_NEWCOMER):
                fight = trial(kind, other, number)
                while fight.result is None:
                    fight.step()
                    yield
                scores[other] += points(fight) / FIGHTS_FOR_A_NEWCOMER
        self._scores[kind] = scores


def matchups() -> Matchups:
    return _matchups_of(roster())


@lru_cache(maxsize=1)
def _matchups_of(_roster: Roster) -> Matchups:
    return Matchups()

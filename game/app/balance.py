"""Every class against every other."""

import itertools
import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.app.simulate import play_all, play_coliseum, play_duel
from game.roster import roster

Z_95 = 1.96


class Bout(NamedTuple):
    classes: tuple[str, str]
    seed: int


class Balance(NamedTuple):
    """`scores[a][b]` is the share of fights that a wins against b, a draw counting half."""

    matches: int
    scores: dict[str, dict[str, float]]

    def win_rate(self, name: str) -> float:
        return sum(self.scores[name].values()) / max(1, len(self.scores[name]))

    def interval(self, name: str) -> tuple[float, float]:
        """Wilson's, at 95%."""
        rate, fights = self.win_rate(name), max(1, self.matches * len(self.scores[name]))
        pull = Z_95**2 / fights
        reach = Z_95 * math.sqrt(rate * (1 - rate) / fights + pull / (4 * fights))
        return (rate + pull / 2 - reach) / (1 + pull), (rate + pull / 2 + reach) / (1 + pull)


def measure(matches: int, seed: int, jobs: int, *, in_duel: bool = False, only: str | None = None) -> Balance:
    """With `only`, it plays just that class's fights, with the seeds that they have in the whole table."""
    bouts = [bout for bout in round_robin(matches, seed) if only in (None, *bout.classes)]
    return tally(matches, bouts, play_all(partial(_play, in_duel), bouts, jobs))


def round_robin(matches: int, seed: int) -> list[Bout]:
    """`matches` fights a pair, with sides alternating. Every fight has a seed of its own."""
    pairs = itertools.combinations(roster().classes, 2)
    lineups = [pair[::-1] if number % 2 else pair for pair in pairs for number in range(matches)]
    return [Bout(lineup, own_seed) for own_seed, lineup in enumerate(lineups, seed * len(lineups))]


def tally(matches: int, bouts: Sequence[Bout], results: Sequence[object]) -> Balance:
    """`results` are the duel's or the coliseum's."""
    points: dict[str, dict[str, float]] = {name: {} for name in roster().classes}
    for ((first, second), _), result in zip(bouts, results, strict=True):
        score = 0.5 if result == "draw" else float(result in ("p1", 0))
        for name, rival, won in ((first, second, score), (second, first, 1 - score)):
            points[name][rival] = points[name].get(rival, 0.0) + won
    return Balance(
        matches, {name: {rival: won / matches for rival, won in row.items()} for name, row in points.items()}
    )


def _play(in_duel: bool, bout: Bout) -> object:
    if in_duel:
        return play_duel("hard", "hard", "classic", bout.classes, bout.seed)
    return play_coliseum([[name] for name in bout.classes], bout.seed)

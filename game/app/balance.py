"""Every class against every other."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from game.app.simulate import play_all, play_coliseum, play_duel
from game.content.figures import Rules
from game.content.rivals import rivals
from game.modes.duel import Duel
from game.players.bots import new_cpu, play_to_the_end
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


def measure(
    matches: int,
    seed: int,
    jobs: int,
    *,
    in_duel: bool = False,
    only: str | None = None,
    rules: Rules = "classic",
) -> Balance:
    """With `only`, it plays just that class's fights, with the seeds that they have in the whole table."""
    bouts = [bout for bout in round_robin(matches, seed) if only in (None, *bout.classes)]
    return tally(matches, bouts, play_all(partial(_play, in_duel, rules), bouts, jobs))


def measure_without_skill(
    matches: int, seed: int, jobs: int, rules: Rules, only: str | None = None
) -> Balance:
    """Each class's duels, with the seeds of `measure`, played by a CPU that never presses the Skill key."""
    scores = {}
    for name in [only] if only else roster().classes:
        bouts = [bout for bout in round_robin(matches, seed) if name in bout.classes]
        results = play_all(partial(_play_without_skill, name, rules), bouts, jobs)
        scores[name] = tally(matches, bouts, results).scores[name]
    return Balance(matches, scores)


def round_robin(matches: int, seed: int, names: Iterable[str] | None = None) -> list[Bout]:
    """`matches` fights a pair of `names`, or of classes, with sides alternating. Each has its own seed."""
    pairs = itertools.combinations(names or roster().classes, 2)
    lineups = [pair[::-1] if number % 2 else pair for pair in pairs for number in range(matches)]
    return [Bout(lineup, own_seed) for own_seed, lineup in enumerate(lineups, seed * len(lineups))]


def tally(
    matches: int, bouts: Sequence[Bout], results: Sequence[object], names: Iterable[str] | None = None
) -> Balance:
    """`results` are the duel's or the coliseum's."""
    points: dict[str, dict[str, float]] = {name: {} for name in names or roster().classes}
    for ((first, second), _), result in zip(bouts, results, strict=True):
        score = 0.5 if result == "draw" else float(result in ("p1", 0))
        for name, rival, won in ((first, second, score), (second, first, 1 - score)):
            points[name][rival] = points[name].get(rival, 0.0) + won
    return Balance(
        matches, {name: {rival: won / matches for rival, won in row.items()} for name, row in points.items()}
    )


def _play(in_duel: bool, rules: Rules, bout: Bout) -> object:
    if in_duel:
        return play_duel("hard", "hard", rules, bout.classes, bout.seed)
    return play_coliseum([[name] for name in bout.classes], bout.seed)


def _play_without_skill(name: str, rules: Rules, bout: Bout) -> object:
    usual = rivals().style
    unskilled = msgspec.structs.replace(usual, favours=(*usual.favours[:3], 0.0))
    duel = Duel(bout.seed, bout.classes, rules=rules)
    players = [
        new_cpu("hard", duel, side, unskilled if bout.classes[side] == name else usual) for side in (0, 1)
    ]
    return play_to_the_end(players, duel).result

"""The memory of a process that plays match after match with no window."""

import itertools
import subprocess
import sys
from collections.abc import Iterator

import msgspec
import psutil

from benchmarks.figure import Figure
from game import Coliseum, Duel
from game.content.figures import RULES, classic_figures
from game.players.bots import play_out
from game.roster import roster

FEW, MANY = 10, 1000
MATCH_LASTS = 3.0  # seconds, so that a thousand fit in the benchmark's time
CROWD, CROWD_TICKS = 200, 300


def measure() -> Iterator[Figure]:
    # In a process of its own, which holds nothing of the other benchmarks.
    done = subprocess.run([sys.executable, "-m", __name__], stdout=subprocess.PIPE, text=True, check=True)
    few, many, crowd = map(float, done.stdout.split())
    yield Figure("Memory with no window, after 1,000 matches and a crowd of 200", "MB", crowd, None, 100, 60)
    yield Figure("Memory after 1,000 matches, against after 10", "MB", many, few, 1.05, 1.01)


def _megabytes() -> Iterator[float]:
    """After a few matches, after many, and then in a crowd's fight."""
    classes, figures = list(roster().classes), classic_figures()
    figures = msgspec.structs.replace(
        figures, match=msgspec.structs.replace(figures.match, lasts=MATCH_LASTS)
    )
    pairs = itertools.cycle(itertools.combinations(classes, 2))
    for number in range(1, MANY + 1):
        if number % 10 == 0:
            Coliseum([[name] for name in next(pairs)], number).play_out()
        else:
            cast, rules = next(pairs) if number % 3 == 1 else None, RULES[number % 10 == 3]
            play_out("hard", "masher", Duel(number, cast, rules=rules, figures=figures))
        if number in (FEW, MANY):
            yield _resident()
    fight = Coliseum([[name] for name in itertools.islice(itertools.cycle(classes), CROWD)])
    for _ in range(CROWD_TICKS):
        fight.step()
    yield _resident()


def _resident() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)


if __name__ == "__main__":
    print(*_megabytes())

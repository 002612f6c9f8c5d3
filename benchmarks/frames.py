"""The game's frames against Ursina's, and what must fit inside one. All need a display."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchmarks.cpu import share_of_real_time
from benchmarks.figure import Figure
from benchmarks.processes import last_line
from benchmarks.rollback import longest_rollback_ms

RUNS = 5


class Race(NamedTuple):
    """The options of `bench frame` and of the baseline, and the targets for the ratio of their frames."""

    name: str
    ours: str
    ursina: str
    limit: float
    aim: float


LOW = Race("Low, against Ursina with no shadows", "--quality low", "--no-shadows", 0.7, 0.5)
CROWD = Race("A crowd of 1,000 at low, against the same", "--quality low --fight crowd", "--no-shadows", 2, 1)
RACES = (
    LOW,
    Race("Medium, against the same", "--quality medium", "--no-shadows", 1.25, 1),
    CROWD,
    Race("High, against Ursina with shadows", "--quality high", "", 3, 2),
    Race("Low at 64 × 36, against Ursina's", "--quality low --size 64x36", "--no-shadows --tiny", 1, 0.6),
)


def measure() -> Iterator[Figure]:
    reports = {}
    for race in RACES:
        reports[race], ursina = _middle_run(race)
        yield Figure(race.name, "ms", reports[race]["ms_per_frame"], ursina, race.limit, race.aim)
    duel, frame = reports[LOW], reports[LOW]["ms_per_frame"]
    slowest, median = duel["slowest_in_a_hundred_ms"], duel["median_ms"]
    yield Figure("Slowest frame in 100, against the median", "ms", slowest, median, 2, 1.5)
    thinking = share_of_real_time() * frame
    yield Figure("The expert CPU in a frame, against the frame", "ms", thinking, frame, 0.1, 0.05)
    yield Figure("The longest rollback, against the frame", "ms", longest_rollback_ms(), frame, 0.33, 0.1)
    yield Figure("Draw calls, duel at low", "calls", duel["draw_calls"], None, 30, 12)
    yield Figure("Draw calls, crowd of 1,000 at low", "calls", reports[CROWD]["draw_calls"], None, 30, 12)


def _middle_run(race: Race) -> tuple[Any, float]:
    """The machine's speed drifts, so runs are compared in pairs, and the middle pair is kept."""
    pairs = [
        (
            json.loads(last_line("game", "bench", "frame", "--json", *race.ours.split())),
            float(last_line("benchmarks.baselines.ursina_arena", *race.ursina.split())),
        )
        for _ in range(RUNS)
    ]
    return sorted(pairs, key=lambda pair: pair[0]["ms_per_frame"] / pair[1])[RUNS // 2]

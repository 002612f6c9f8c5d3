"""The game in its window: the launch and memory. Both need a display."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator

import psutil

from benchmarks.figure import Figure
from benchmarks.processes import last_line

LAUNCHES = 7
PLAYS_FOR = 15  # seconds


def measure() -> Iterator[Figure]:
    yield _launch()
    yield _memory()
    if sys.platform != "win32":
        peak = float(last_line("benchmarks.tour"))
        yield Figure("Memory in the window, through the whole story", "MB", peak, None, 300, 250)


def _launch() -> Figure:
    def seconds(module: str) -> float:
        began = time.time()
        return float(last_line(module)) - began

    runs = [
        (seconds("benchmarks.first_frame"), seconds("benchmarks.baselines.empty_window"))
        for _ in range(LAUNCHES)
    ]
    ours, empty = (1e3 * statistics.median(times) for times in zip(*runs, strict=True))
    return Figure("Launch to first frame, against an empty window", "ms", ours, empty, 6, 3)


def _memory() -> Figure:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "game", "duel", "--p1", "hard", "--p2", "normal"]
        game = psutil.Popen(command, env={**os.environ, "ARENA_DOBLE_HOME": home})
        peak = 0
        for _ in range(10 * PLAYS_FOR):
            time.sleep(0.1)
            peak = max(peak, game.memory_info().rss)
        game.terminate()
        game.wait()
    return Figure("Memory in the window, in a duel", "MB", peak / 1e6, None, 400, 250)

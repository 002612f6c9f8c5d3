"""What sharing a run between two jobs costs, beside running its halves as two commands."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import fmean

from benchmarks.figure import Figure

MATCHES = 32
TURNS = 7  # short and many, so that a busy spell on the machine slows both alike


def measure() -> Iterator[Figure]:
    half = MATCHES // 2
    shared, apart = [], []
    for _ in range(TURNS):
        shared.append(_seconds(f"--matches {MATCHES} --jobs 2"))
        apart.append(_seconds(f"--matches {half}", f"--matches {half} --seed {half}"))
    yield Figure(
        "simulate with 2 jobs, against two half-size runs", "s", fmean(shared), fmean(apart), 1.2, 1.05
    )


def _seconds(*options: str) -> float:
    """By the wall clock, until the last of these commands, started together, has ended."""
    command = [sys.executable, "-m", "game", "simulate", "duel", "--p1", "normal", "--p2", "hard", "--json"]
    start = time.perf_counter()
    runs = [
        subprocess.Popen(
            [*command, *each.split()], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
        for each in options
    ]
    errors = [run.communicate()[1] for run in runs]
    if any(run.returncode for run in runs):
        raise RuntimeError(f"simulate failed: {''.join(errors)}")
    return time.perf_counter() - start

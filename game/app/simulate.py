"""Many matches between bots, with no window."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.app.progress import progress
from game.components import Result
from game.content.figures import Rules
from game.modes.duel import Duel
from game.players.bots import play_out

LARGEST_BATCH = 8  # matches handed to a worker at a time


def simulate_duels(
    first: str, second: str, seeds: range, rules: Rules = "classic", jobs: int = 1
) -> dict[str, int]:
    """Each match depends on its seed alone, so the number of jobs changes nothing."""
    results = Counter(
        progress(_results(partial(_play, first, second, rules), seeds, jobs), len(seeds), "Playing")
    )
    return {
        "matches": len(seeds),
        "p1_wins": results["p1"],
        "p2_wins": results["p2"],
        "draws": results["draw"],
    }


def _results(play: "partial[Result | None]", seeds: range, jobs: int) -> Iterator[Result | None]:
    jobs = min(jobs, len(seeds))
    if jobs <= 1:
        yield from map(play, seeds)
        return
    # Only this process answers Ctrl-C; leaving the block ends the workers.
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap_unordered(play, seeds, max(1, min(LARGEST_BATCH, len(seeds) // (4 * jobs))))


def _play(first: str, second: str, rules: Rules, seed: int) -> Result | None:
    return play_out(first, second, Duel(seed, rules=rules)).result

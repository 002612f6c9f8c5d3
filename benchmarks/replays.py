"""The Replays menu with a thousand files, and the memory that a huge one takes."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure
from game import Duel, Intent
from game.app.scenes import title_card
from game.players.recording import Recorder, RecordingError
from game.storage import replay_file
from game.ui.menus.replays import ReplaysMenu

FILES, RUNS = 1000, 1_500_000


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        match, huge = home / "match.replay", home / "huge.replay"
        match.write_bytes(pad_match())
        (pinned := home / "replays/pinned").mkdir(parents=True)
        for number in range(FILES):
            os.link(match, pinned / f"{number}.replay")
        shell = title_card(home)
        start = time.perf_counter()
        ReplaysMenu(shell).rows()
        opened = time.perf_counter()
        json.loads(match.read_bytes())
        ours, baseline = 1000 * (opened - start), 1000 * (time.perf_counter() - opened)
        yield Figure("Opening 1,000 replays, against parsing one as JSON", "ms", ours, baseline, 4, 2)

        runs = "[" + ",".join(["[1,{},{}]"] * RUNS) + "]"
        huge.write_text(json.dumps(json.loads(match.read_bytes()) | {"intents": "@"}).replace('"@"', runs))
        peak = float(subprocess.check_output([sys.executable, "-m", __name__, huge]))
        yield Figure("Peak memory to refuse a replay of 1.5 million runs", "MB", peak, None, 300, 150)


def pad_match() -> bytes:
    """A whole match in which both sticks move on every tick, which makes the largest files."""
    recorder, stick = Recorder(Duel()), random.Random(0).uniform
    while not recorder.duel.result:
        recorder.step(*(Intent((stick(-1, 1), stick(-1, 1))) for _ in range(2)))
    return replay_file.encode(recorder.recording())


def _peak_to_refuse(path: Path) -> float:
    """In megabytes. It needs Linux."""
    try:
        replay_file.verify(path)
    except RecordingError:
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    raise SystemExit(f"{path} was not refused")


if __name__ == "__main__":
    print(_peak_to_refuse(Path(sys.argv[1])))

"""A frame of each mini-game and each place, against a frame of the duel."""

import contextlib
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure
from game.app.bench import SCRIPTS, frames_of, open_window
from game.app.display import Display
from game.app.scenes import SCENES, perform, performing, title_card
from game.app.session import Session
from game.content.story.book import MAP, book
from game.modes.minigames.catalogue import IDS

TURNS, FRAMES_A_TURN = 4, 10


def measure() -> Iterator[Figure]:
    """Each takes turns with the duel, which goes round the fight that `bench frame` times."""
    with contextlib.closing(open_window((1280, 720))) as window, tempfile.TemporaryDirectory() as folder:
        display = Display(window)

        def timed(start: str, script: str) -> Iterator[float]:
            while True:
                shell = perform(title_card(Path(folder)), start)
                shell.change(quality="low")
                session, frames = Session(shell, 0.0), frames_of(performing(shell, script))
                display.show(session)
                display.flip(shell)
                began = time.perf_counter()
                for number, _ in enumerate(frames, 1):
                    display.show(session)
                    if number % FRAMES_A_TURN == 0:
                        display.flip(shell)
                        yield 1e3 * (time.perf_counter() - began) / FRAMES_A_TURN
                        began = time.perf_counter()

        duel = timed("", SCRIPTS["duel"])
        for scene in (*IDS, MAP, *book().atlas):
            turns = list(zip(range(TURNS), timed(SCENES[scene], ":200"), duel, strict=False))
            _, ours, baseline = map(statistics.mean, zip(*turns, strict=True))
            yield Figure(f"A frame of {scene}, against the duel's", "ms", ours, baseline, 1.5, 1)

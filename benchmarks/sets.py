"""A frame of each arena, mini-game and place, against a frame of the duel."""

import contextlib
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.figure import Figure
from game.app.bench import SCRIPTS, frames_of, open_window
from game.app.display import Display
from game.app.scenes import SCENES, perform, performing, title_card
from game.app.session import Session
from game.content.story.book import MAP, book
from game.modes.minigames.catalogue import IDS
from game.mods.arenas import MOD
from game.ui.stages.duel import DuelStage, Setup

TURNS, TURNS_OF_A_QUARTER, TURNS_OF_A_FIGHT, FRAMES_A_TURN = 12, 9, 30, 10
ARENAS = MOD.data.arenas


def measure() -> Iterator[Figure]:
    """Each takes turns with the duel, which goes round the fight that `bench frame` times."""
    with contextlib.closing(open_window((1280, 720))) as window, tempfile.TemporaryDirectory() as folder:
        display = Display(window)

        def timed(start: str, script: str, arena: str | None = None) -> Iterator[float]:
            while True:
                shell = perform(title_card(Path(folder)), start)
                if arena:
                    shell.show(DuelStage(shell, Setup(arena=arena), at_title=True))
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

        def against_the_duel(name: str, frames: Iterator[float], duel: Iterator[float], turns: int) -> Figure:
            _, ours, baseline = map(
                statistics.mean, zip(*zip(range(turns), frames, duel, strict=False), strict=True)
            )
            return Figure(f"A frame of {name}, against the duel's", "ms", ours, baseline, 1.5, 1)

        for arena in ARENAS:  # the same frames of the same fight
            there, neon = (timed("", SCRIPTS["duel"], each) for each in (arena, None))
            yield against_the_duel(f"the arena {arena}", there, neon, TURNS_OF_A_FIGHT)
        # Some parts of the fight are busier than others, so each row is set against all four quarters.
        quarters = [islice(timed("", SCRIPTS["duel"]), n * TURNS_OF_A_QUARTER, None) for n in range(4)]
        duel = map(next, cycle(quarters))
        for scene in (*IDS, MAP, *book().atlas):
            yield against_the_duel(scene, timed(SCENES[scene], ":200"), duel, TURNS)

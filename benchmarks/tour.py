"""Visits every place and mini-game with its music, and prints the most memory that it took, in MB."""

import contextlib
import gc
import resource
import sys
import tempfile
import time
from pathlib import Path

from game.app.bench import open_window
from game.app.display import Display
from game.app.scenes import SCENES, perform, title_card
from game.app.session import Session
from game.audio.playback import open_speaker
from game.content.story.book import MAP, book
from game.modes.minigames.catalogue import IDS

STAYS = 1.5  # seconds: long enough for a place's music to be rendered


def tour(home: Path) -> None:
    with (
        contextlib.closing(open_window((1280, 720))) as window,
        contextlib.closing(open_speaker()) as speaker,
    ):
        display = Display(window)
        for scene in (*book().atlas, *IDS, MAP):
            shell = perform(title_card(home / scene), SCENES[scene])
            shell.speaker = speaker
            shell.change(quality="low")
            gc.collect()  # the last scene's shell; the game itself has only one
            session = Session(shell, began := time.perf_counter())
            while (now := time.perf_counter()) < began + STAYS:
                session.advance(now, [])
                speaker.update()
                display.show(session)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        tour(Path(folder))
    print(
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )

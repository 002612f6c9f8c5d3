"""Starts the game as a player would, prints the moment of its first frame, and leaves."""

import os
import time
from typing import Any

from game.app.cli import main
from game.app.display import Display

show = Display.show


def show_and_leave(*arguments: Any) -> None:
    show(*arguments)
    print(time.time(), flush=True)
    os._exit(0)


setattr(Display, "show", show_and_leave)  # noqa: B010
main([])

"""Starts the game as a player would, prints the moment of its first frame, and leaves."""

import os
import time

from game.app.cli import main
from game.app.display import Display
from game.app.session import Session

show = Display.show


def show_and_leave(display: Display, session: Session) -> None:
    show(display, session)
    display.flip(session.shell)
    print(time.time(), flush=True)
    os._exit(0)


setattr(Display, "show", show_and_leave)  # noqa: B010
main([])

"""Puts the game together."""

import random
from collections.abc import Callable
from pathlib import Path

from game.storage.home import Home
from game.storage.store import Store
from game.ui.menus.main import open_main_menu
from game.ui.screen import Stage
from game.ui.shell import Shell


def new_shell(first_stage: Callable[[Shell], Stage], store: Store, first_seed: int = 0) -> Shell:
    shell = Shell(store, open_main_menu, first_seed)
    shell.show(first_stage(shell))
    return shell


def play(first_stage: Callable[[Shell], Stage], record: Path | None = None) -> int:
    """Open the window on a stage, and return an exit status when the player leaves. Raises UserError."""
    from game.app.window import GameWindow

    store = Store(Home.usual(), record)
    GameWindow(new_shell(first_stage, store, random.randrange(2**31))).run()
    return 1 if store.record and store.record.failed else 0

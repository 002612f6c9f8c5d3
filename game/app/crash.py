"""What the window does about an exception: save the play, write a log, and tell the player."""

import contextlib
import os
import platform
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__
from game.engine.errors import UserError
from game.engine.plug_ins import plug_in_behind
from game.storage.files import write_atomically
from game.ui.menus.crash import Crash
from game.ui.shell import Shell

KEPT_LOGS = 20


def rescue(shell: Shell, error: BaseException) -> Crash:
    """Close the stage, which saves it, and write the log. Never raises."""
    errors, failed_writes = [error], shell.store.notices.failed_writes
    try:
        shell.stage.close()
        shell.store.flush()
    except Exception as another:  # the stage may be too broken to save
        errors.append(another)
    log = _write_log(shell, errors)
    cause = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
    is_saved = len(errors) == 1 and log is not None and shell.store.notices.failed_writes == failed_writes
    return Crash(cause, plug_in_behind(error), log, is_saved)


def describe(crash: Crash) -> str:
    """The same news for the terminal."""
    culprit = f"The plug-in {crash.plug_in}" if crash.plug_in else "The game"
    saved = "Your play was saved." if crash.is_saved else "Your latest play could not be saved."
    log = f"The log is {crash.log}" if crash.log else "No log could be written."
    return f"{culprit} failed: {crash.cause.rstrip('.')}. {saved} {log}"


def _write_log(shell: Shell, errors: list[BaseException]) -> Path | None:
    screens = " > ".join(type(screen).__name__ for screen in (shell.stage, *shell.cards))
    lines = [
        f"Arena Doble {__version__}, Python {platform.python_version()}, {platform.platform()}\n",
        f"On screen: {screens}\n\n",
        *(line for error in errors for line in traceback.format_exception(error)),
    ]
    folder = shell.store.home.logs
    path = folder / f"crash-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}-{shell.ticks}.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, "".join(lines).encode(errors="backslashreplace"))
    except (OSError, UserError):
        return None
    with contextlib.suppress(OSError):
        for old in sorted(set(folder.glob("crash-*.log")) - {path}, reverse=True)[KEPT_LOGS - 1 :]:
            old.unlink()
    return path

"""Where the packaged game starts."""

import ctypes
import io
import multiprocessing
import sys

ERROR_ICON = 0x10


def launch() -> int:
    has_console = sys.stderr is not None
    if not has_console:  # "Arena Doble.exe", which is made to be double-clicked
        sys.stdout = sys.stderr = output = io.StringIO()
    multiprocessing.freeze_support()  # the workers of --jobs start here too

    from game.app.cli import main

    try:
        status = main()
    except SystemExit as refusal:  # argparse's
        status = int(refusal.code or 0)
    if status and not has_console:
        message = output.getvalue().strip().rpartition("arena-doble: ")[2]
        vars(ctypes)["windll"].user32.MessageBoxW(None, message, "Arena Doble", ERROR_ICON)
    return status


if __name__ == "__main__":
    sys.exit(launch())

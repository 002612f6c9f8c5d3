"""Running the command line as its own process."""

import os
import subprocess
import sys

from tests.support.desktop import GAME, ROOT


def command(*arguments, before=None, **environment):
    """Runs with no display unless one is given. `before` is Python to run first."""
    program = (
        (sys.executable, "-c", f"{before}\nfrom game.app.cli import main\nraise SystemExit(main())")
        if before
        else GAME
    )
    inherited = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [*program, *map(str, arguments)],
        cwd=ROOT,
        env=inherited | environment,
        capture_output=True,
        text=True,
        timeout=100,
    )


def complaint(done):
    assert done.returncode != 0
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr

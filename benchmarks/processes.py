"""Runs the game or a baseline in a process of its own, with an empty home."""

import os
import subprocess
import sys
import tempfile


def last_line(module: str, *arguments: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        command, environment = (
            [sys.executable, "-m", module, *arguments],
            {**os.environ, "ARENA_DOBLE_HOME": home},
        )
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{module} failed:\n{done.stderr}")
    return done.stdout.splitlines()[-1]

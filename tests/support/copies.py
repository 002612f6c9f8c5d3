"""Other copies of the game, as real processes."""

import contextlib
import subprocess
import sys

from tests.support.desktop import ROOT

PRELUDE = """
import os, sys
from game.app.scenes import perform, title_card
from game.engine.home import Home
from game.storage.store import Store
home, me = Home.usual(), int(sys.argv[1])
def wait():
    print("ready", flush=True)
    sys.stdin.readline()
"""


@contextlib.contextmanager
def copies(program, count=1):
    """Each has run as far as its `wait()`. They go on, all at once, when the block ends."""
    with contextlib.ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
        commands = ([sys.executable, "-c", PRELUDE + program, str(me)] for me in range(count))
        processes = [stack.enter_context(subprocess.Popen(command, **pipes)) for command in commands]
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * count
        yield processes
        living = [process for process in processes if process.poll() is None]
        for process in living:
            process.stdin.close()
        assert [process.wait(120) for process in living] == [0] * len(living)


def kill(process):
    process.kill()
    process.wait()

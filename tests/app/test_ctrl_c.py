"""Ctrl-C as a terminal sends it: to every process of the group."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.desktop import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

JOBS = 2
# With another thread running, workers are spawned as on other platforms, rather than forked.
BEFORE = {
    "fork": "",
    "spawn": "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()",
}


def others_in_group(leader):
    """The CPU seconds of each living process of the group but its leader."""
    seconds = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            fields = path.read_text().rpartition(")")[2].split()
            if int(fields[2]) == leader != int(path.parent.name) and fields[0] != "Z":
                seconds.append(int(fields[11]) / os.sysconf("SC_CLK_TCK"))
    return seconds


def wait_until(condition, what):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.002)


@pytest.mark.parametrize(("method", "worked"), [("fork", 0), ("fork", 0.3), ("spawn", 0.01)])
def test_ctrl_c_ends_a_long_run_and_its_workers_quietly(method, worked):
    program = f"{BEFORE[method]}\nfrom game.app.cli import main\nraise SystemExit(main())"
    arguments = ["simulate", "duel", "--matches", "100000", "--jobs", str(JOBS), "--json"]
    run = subprocess.Popen(
        [sys.executable, "-c", program, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's `&` leaves it ignored
    )
    try:
        wait_until(lambda: sum(used >= worked for used in others_in_group(run.pid)) >= JOBS, "the workers")
        os.killpg(run.pid, signal.SIGINT)
        out, errors = run.communicate(timeout=30)
        assert (run.returncode, out) == (130, "")
        assert "Traceback" not in errors, errors
        wait_until(lambda: not others_in_group(run.pid), "the workers to go")
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
        run.wait()

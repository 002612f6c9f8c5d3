"""Worker processes, and every way in which they or their parent can end."""

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import game.app.workers
from game.app.simulate import play_all
from game.app.workers import WorkerDiedError, share_out, workers
from tests.support.desktop import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="forks, or reads /proc")

JOBS = 2
# With another thread running, workers are spawned as on other platforms, rather than forked.
BEFORE = {
    "fork": "",
    "spawn": "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()",
}


def others_in_group(leader):
    """The CPU seconds of each living process of the group but its leader, by pid."""
    seconds = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            fields = path.read_text().rpartition(")")[2].split()
            if int(fields[2]) == leader != int(path.parent.name) and fields[0] != "Z":
                seconds[int(path.parent.name)] = int(fields[11]) / os.sysconf("SC_CLK_TCK")
    return seconds


def wait_until(condition, what):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.002)


@contextlib.contextmanager
def long_run(method, worked):
    """The command's process, once each worker has worked that long. None of them may outlive the block."""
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
        wait_until(
            lambda: sum(used >= worked for used in others_in_group(run.pid).values()) >= JOBS, "the workers"
        )
        yield run
        wait_until(lambda: not others_in_group(run.pid), "the workers to go")
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
        run.communicate()


@linux_only
@pytest.mark.parametrize(("method", "worked"), [("fork", 0), ("fork", 0.3), ("spawn", 0.01)])
def test_ctrl_c_ends_a_long_run_and_its_workers_quietly(method, worked):
    with long_run(method, worked) as run:
        os.killpg(run.pid, signal.SIGINT)  # as a terminal sends it
        out, errors = run.communicate(timeout=30)
        assert (run.returncode, out) == (130, "")
        assert "Traceback" not in errors, errors


@linux_only
@pytest.mark.parametrize("method", BEFORE)
def test_a_killed_worker_ends_the_run_with_a_message(method):
    with long_run(method, 0.2) as run:
        seconds = others_in_group(run.pid)
        os.kill(max(seconds, key=seconds.get), signal.SIGKILL)
        out, errors = run.communicate(timeout=10)
        assert (run.returncode, out) == (1, "")
        assert "A worker process was killed by signal 9" in errors
        assert "Traceback" not in errors, errors


@linux_only
@pytest.mark.parametrize("method", BEFORE)
def test_workers_end_quietly_with_a_killed_parent(method):
    with long_run(method, 0.2) as run:
        run.kill()
        assert run.communicate(timeout=10) == ("", "")


def test_a_worker_that_exits_is_reported_with_its_status():
    with pytest.raises(WorkerDiedError, match="ended with status 7"):
        play_all(os._exit, [7, 7], jobs=2)


def test_an_error_of_the_games_own_comes_back_as_it_was_raised():
    with pytest.raises(ValueError, match="invalid literal"):
        play_all(int, ["1", "x"], jobs=2)


def test_outcomes_keep_the_order_of_their_jobs():
    assert play_all(str, range(1001), jobs=3) == [str(number) for number in range(1001)]


@linux_only
def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(game.app.workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(game.app.workers, "_context", lambda: multiprocessing.get_context("fork"))
    with share_out(abs, range(100), 100):
        assert len(multiprocessing.active_children()) == 61


def test_workers_is_a_pool():
    with workers(2) as pool:
        assert pool.map(abs, [-1, -2]) == [1, 2]

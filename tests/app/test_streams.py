"""Standard output and standard error that are closed, full or missing."""

import errno
import io
import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from game.app import commands
from game.app.cli import main
from game.storage.notices import Notice, Notices
from tests.support.desktop import GAME, ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="writes to /dev/full")
buffered_or_not = pytest.mark.parametrize("unbuffered", ["", "1"])
SIMULATE = "simulate duel --matches 2 --jobs 2 --json"


@contextmanager
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        yield pipe


def full_disk():
    return os.fdopen(os.open("/dev/full", os.O_WRONLY), "wb")


def run(arguments, unbuffered, stream, broken):
    with broken() as file:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: file}
        environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        return subprocess.run(
            [*GAME, *arguments.split()], cwd=ROOT, env=environment, text=True, timeout=100, **streams
        )


@buffered_or_not
@pytest.mark.parametrize("arguments", ["--help", "minigame --list"])
def test_a_closed_pipe_is_quiet(arguments, unbuffered):
    done = run(arguments, unbuffered, "stdout", closed_pipe)
    assert (done.returncode, done.stderr) == (0, "")


@linux_only
@buffered_or_not
@pytest.mark.parametrize("arguments", ["--help", "minigame --list"])
def test_a_full_output_gets_one_message(arguments, unbuffered):
    done = run(arguments, unbuffered, "stdout", full_disk)
    assert done.returncode == 1
    assert done.stderr == "arena-doble: The output could not be written: No space left on device\n"


@buffered_or_not
@pytest.mark.parametrize(
    ("broken", "status"), [(closed_pipe, 0), pytest.param(full_disk, 1, marks=linux_only)]
)
def test_a_broken_standard_error_loses_no_result(broken, status, unbuffered):
    done = run(SIMULATE, unbuffered, "stderr", broken)
    assert (done.returncode, json.loads(done.stdout)["matches"]) == (status, 2)


def test_a_mistake_keeps_its_status_with_nowhere_to_be_told():
    assert run("dance", "", "stderr", closed_pipe).returncode == 2


def test_a_notice_reaches_the_window_when_standard_error_is_full(monkeypatch):
    class Full(io.StringIO):
        def write(self, text):
            raise OSError(errno.ENOSPC, "No space left on device")

    notices = Notices()
    monkeypatch.setattr(commands, "title", lambda _: notices.tell(Notice("notice.not_saved"), "why"))
    monkeypatch.setattr(sys, "stderr", Full())
    main([])
    assert notices.waiting == [Notice("notice.not_saved")]


def test_with_no_standard_error_nothing_but_the_result_is_printed(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["minigame", "zzz"]), capsys.readouterr().out) == (1, "")
    monkeypatch.setattr(sys, "stdout", None)
    assert main(SIMULATE.split()) == 0

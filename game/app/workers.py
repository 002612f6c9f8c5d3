"""Processes that share out work, and that Ctrl-C ends quietly at any moment."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.pool import Pool
from multiprocessing.process import BaseProcess
from typing import Any, NoReturn, TypeVar

from game.app.plug_in_errors import naming_plug_ins
from game.app.streams import guarded_streams
from game.engine.errors import UserError

MOST_ON_WINDOWS = 61  # workers; Windows waits on few handles at once
LARGEST_BATCH = 4  # jobs handed to a worker at a time; with more, one is left to finish alone

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")


class WorkerDiedError(UserError):
    """A worker process ended before its work was done."""


class Worker:
    """A process that replies to each request with what `answer` returns. It ends with `stack`, or with us.

    Every worker has a pipe to itself, because one that dies holding the lock of a pool's shared queue blocks
    that pool for ever.
    """

    def __init__(self, answer: Callable[[Any], object], stack: ExitStack) -> None:
        context = _context()
        with _ctrl_c_put_off():
            self.pipe, far_end = context.Pipe()
            with far_end:
                self._process = context.Process(target=_serve, args=(answer, far_end), daemon=True)
                self._process.start()
            stack.callback(_stop, self._process, self.pipe)

    def __reduce__(self) -> NoReturn:
        """A copy of the pipe would close the original's descriptor as it was dropped."""
        raise TypeError("a worker process cannot be copied or pickled; an environment with workers=1 can")

    def send(self, request: object) -> None:
        with suppress(OSError):  # `receive` notices a dead worker
            self.pipe.send(request)

    def receive(self) -> Any:
        """This waits for the reply. It raises what `answer` raised, or WorkerDiedError."""
        try:
            reply = self.pipe.recv()
        except (EOFError, OSError):
            raise _death_of(self._process) from None
        if isinstance(reply, Exception):
            raise reply
        return reply


@contextmanager
def share_out(
    do: Callable[[Job], Outcome], work: Sequence[Job], count: int
) -> Iterator[Iterator[tuple[int, Outcome]]]:
    """Each job's index and outcome, as `count` workers finish them. Leaving the block ends the workers.

    Iterating raises what `do` raised, or WorkerDiedError.
    """
    with ExitStack() as stack:
        try:
            crew = [Worker(partial(_do_all, do), stack) for _ in range(_allowed(count))]
        except OSError as error:
            raise UserError(
                f"{count} worker processes cannot be started: {error.strerror}. Use fewer --jobs."
            ) from None
        yield _outcomes(crew, work)


@contextmanager
def in_new_process(
    produce: Callable[[], Iterable[Outcome]], environment: Mapping[str, str]
) -> Iterator[Iterator[Outcome]]:
    """What `produce` yields in a new interpreter with these variables set. Leaving the block ends it.

    Iterating raises what `produce` raised, or WorkerDiedError after the last item.
    """
    from unittest.mock import patch

    def received() -> Iterator[Outcome]:
        with suppress(EOFError, OSError):
            while not isinstance(answer := pipe.recv(), Exception):
                yield answer
            raise answer
        raise _death_of(process)

    context = _context(may_fork=False)
    with ExitStack() as stack:
        with _ctrl_c_put_off(), patch.dict(os.environ, environment):
            pipe, far_end = context.Pipe()
            with far_end:
                process = context.Process(target=_send_all, args=(produce, far_end), daemon=True)
                process.start()
            stack.callback(_stop, process, pipe)
        yield received()


@contextmanager
def workers(count: int) -> Iterator[Pool]:
    """A pool that ends with the block. Unlike `share_out`, it waits for ever on a worker that has died."""
    context = _context()
    with ExitStack() as stack:
        with _ctrl_c_put_off():
            pool = context.Pool(_allowed(count), _obey_parent)
            stack.callback(_end, pool)
        yield pool


def _allowed(count: int) -> int:
    return min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count


def _context(*, may_fork: bool = True) -> Any:
    # A fork has nothing to import again, but is safe only on Linux and with no other thread.
    method = "fork" if may_fork and sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    if method == "spawn" and sys.platform != "win32":
        resource_tracker.ensure_running()  # if it started later, it would unblock Ctrl-C
    return multiprocessing.get_context(method)


def _outcomes(crew: list[Worker], work: Sequence[Job]) -> Iterator[tuple[int, Any]]:
    size = max(1, min(LARGEST_BATCH, len(work) // (32 * len(crew))))
    starts = iter(range(0, len(work), size))
    idle = crew
    busy: dict[Worker, int] = {}
    while True:
        for worker, start in zip(idle, starts, strict=False):
            busy[worker] = start
            worker.send(work[start : start + size])
        if not busy:
            return
        ready = wait([worker.pipe for worker in busy])
        idle = [worker for worker in busy if worker.pipe in ready]
        for worker in idle:
            yield from enumerate(worker.receive(), busy.pop(worker))


def _do_all(do: Callable[[Job], Outcome], batch: Sequence[Job]) -> list[Outcome]:
    with naming_plug_ins():  # in the worker, since a traceback cannot be sent
        return [do(job) for job in batch]


def _death_of(process: BaseProcess) -> WorkerDiedError:
    process.join(timeout=5)
    status = process.exitcode or 0
    how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
    return WorkerDiedError(
        f"A worker process {how} before its work was done. "
        "The system may be short of memory, or a plug-in may have ended it."
    )


def _serve(answer: Callable[[Any], object], pipe: Connection) -> None:
    """A worker's life: it replies to each request with its answer, or with an exception."""
    _obey_parent()
    with guarded_streams(), suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            request = pipe.recv()
            try:
                reply = answer(request)
            except Exception as error:
                error.add_note(f"In the worker process:\n{traceback.format_exc()}")
                reply = error
            pipe.send(reply)


def _send_all(produce: Callable[[], Iterable[object]], pipe: Connection) -> None:
    _obey_parent()
    with guarded_streams(), suppress(ConnectionError):  # the parent has gone
        try:
            with naming_plug_ins():
                for item in produce():
                    pipe.send(item)
        except Exception as error:
            pipe.send(error)


def _obey_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after, args=(multiprocessing.parent_process(),), daemon=True).start()


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)


def _stop(process: BaseProcess, pipe: Connection) -> None:
    with _ctrl_c_put_off(), pipe:
        process.kill()
        process.join()


def _end(pool: Pool) -> None:
    with _ctrl_c_put_off():
        pool.terminate()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """It takes effect after the block. A process started within inherits the mask, and so never hears it."""
    presses: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            usual = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
            stack.callback(signal.signal, signal.SIGINT, usual)
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if presses:
        signal.raise_signal(signal.SIGINT)

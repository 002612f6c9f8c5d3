"""Processes that share out work, and that Ctrl-C ends quietly at any moment."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.pool import Pool
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.app.plug_in_errors import naming_plug_ins
from game.app.streams import guarded_streams
from game.engine.errors import UserError

MOST_ON_WINDOWS = 61  # workers; Windows waits on few handles at once
LARGEST_BATCH = 4  # jobs handed to a worker at a time; with more, one is left to finish alone

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")


class WorkerDiedError(UserError):
    """A worker process ended before its work was done."""


@contextmanager
def share_out(
    do: Callable[[Job], Outcome], work: Sequence[Job], count: int
) -> Iterator[Iterator[tuple[int, Outcome]]]:
    """Each job's index and outcome, as `count` workers finish them. Leaving the block ends the workers.

    Iterating raises what `do` raised, or WorkerDiedError. Every worker has a pipe to itself, because one
    that dies holding the lock of a pool's shared queue blocks that pool for ever.
    """
    context, processes = _context(), {}
    with ExitStack() as stack:
        for _ in range(_allowed(count)):
            with _ctrl_c_put_off():
                try:
                    pipe, far_end = context.Pipe()
                    with far_end:
                        processes[pipe] = process = context.Process(
                            target=_serve, args=(do, far_end), daemon=True
                        )
                        process.start()
                except OSError as error:
                    raise UserError(
                        f"{count} worker processes cannot be started: {error.strerror}. Use fewer --jobs."
                    ) from None
                stack.callback(_stop, process, pipe)
        yield _outcomes(processes, work)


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


def _outcomes(processes: dict[Any, BaseProcess], work: Sequence[Job]) -> Iterator[tuple[int, Any]]:
    size = max(1, min(LARGEST_BATCH, len(work) // (32 * len(processes))))
    starts = iter(range(0, len(work), size))
    idle: list[Any] = list(processes)
    busy: dict[Any, int] = {}
    while True:
        for pipe, start in zip(idle, starts, strict=False):
            busy[pipe] = start
            with suppress(OSError):  # a dead worker is noticed below
                pipe.send(work[start : start + size])
        if not busy:
            return
        ready = wait(busy)
        idle = [pipe for pipe in busy if pipe in ready]
        for pipe in idle:
            try:
                answer = pipe.recv()
            except (EOFError, OSError):
                raise _death_of(processes[pipe]) from None
            if isinstance(answer, Exception):
                raise answer
            yield from enumerate(answer, busy.pop(pipe))


def _death_of(process: BaseProcess) -> WorkerDiedError:
    process.join(timeout=5)
    status = process.exitcode or 0
    how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
    return WorkerDiedError(
        f"A worker process {how} before its work was done. "
        "The system may be short of memory, or a plug-in may have ended it."
    )


def _serve(do: Callable[[Any], object], pipe: Connection) -> None:
    """A worker's life: it answers each batch with a list of outcomes, or with an exception."""
    _obey_parent()
    with guarded_streams(), suppress(EOFError, ConnectionError):  # the parent has gone
        while batch := pipe.recv():
            try:
                with naming_plug_ins():  # here, since a traceback cannot be sent
                    answer: object = [do(job) for job in batch]
            except Exception as error:
                error.add_note(f"In the worker process:\n{traceback.format_exc()}")
                answer = error
            pipe.send(answer)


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

"""What `check-mod` and `check-fighter` run."""

import json
import random
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.app.trials import Trial, trials_of_class, trials_of_mod
from game.app.workers import in_new_process
from game.content.figures import TICK_RATE
from game.content.texts import LANGUAGES
from game.engine.errors import UserError
from game.engine.plug_ins import describe_error, plug_in_behind
from game.modding.mod import Mod
from game.modding.parts import ModError
from game.modes.duel import Duel
from game.players import class_checks
from game.players.class_checks import CheckFailedError
from game.players.recording import Recorder, RecordingError
from game.players.sync_test import DesyncError, Tick, compare, sync_test, traced, turns
from game.roster import roster
from game.storage import replay_file

ELSEWHERE = (
    "in another process. Nothing may depend on the order of a set, on `hash` or `id`, on the clock, "
    "on the language, or on an earlier fight."
)
CLOCKS = ("time", "time_ns", "monotonic", "monotonic_ns", "perf_counter", "perf_counter_ns", "process_time")


class CheckResult(NamedTuple):
    check: str
    faults: Sequence[str] = ()
    notes: Sequence[str] = ()


def check_mod(mod: Mod) -> Iterator[CheckResult]:
    from game.app.mod_spy import ModSpy, synthesise  # here, so that no worker loads the views

    if left_out := [f"{at}: {why}" for at, why in roster().failures.items() if at.startswith(mod.source)]:
        yield CheckResult("classes", left_out)
    trials, refusals = [], []
    for trial in trials_of_mod(mod):
        try:
            trial.new()
        except (Exception, SystemExit) as error:  # the checks will meet any crash again, and report it
            if isinstance(error, ModError) and trial.classes is None:  # a rule may ask for classes
                refusals.append(f"{trial}: not played: {error}")
                continue
        trials.append(trial)
    yield _result_of("determinism", partial(_each, _in_sync, trials))._replace(notes=refusals)
    yield _result_of("recording", partial(_each, _replays, trials))
    with ModSpy(mod) as spy:
        drawing = _result_of("drawing", partial(_each, spy.draw, trials))
    yield drawing if drawing.faults else drawing._replace(notes=spy.idle_hooks())
    yield _result_of("sounds", partial(synthesise, mod))
    yield CheckResult("texts", spy.text_faults(), spy.text_notes())
    for kind in mod.fighters:
        if roster().classes.get(kind.id) is kind:
            results = (_class_result(check, kind.id) for check in ("fights end", "earns XP"))
            yield from (each._replace(check=f"{kind.id}: {each.check}") for each in results)
            absent = (language for language in LANGUAGES if language not in kind.sheet.text)
            notes = [f"[fighters.{kind.id}.text.{language}] is missing" for language in absent]
            yield CheckResult(f"{kind.id}: texts", [], notes)


def check_class(name: str) -> Iterator[CheckResult]:
    from game.app.mod_spy import draw

    trials = trials_of_class(name)
    yield _result_of("determinism", partial(_each, _in_sync, trials))
    yield _result_of("recording", partial(_each, _replays, trials))
    yield _result_of("drawing", partial(_each, draw, trials[:2]))
    yield from (_class_result(check, name) for check in ("fights end", "earns XP", "texts"))


def _class_result(check: str, name: str) -> CheckResult:
    return _result_of(check, partial(class_checks.CHECKS[check], name))


def _result_of(check: str, run: Callable[[], object]) -> CheckResult:
    try:
        with _explained(""):
            run()
    except CheckFailedError as error:
        return CheckResult(check, [str(error)])
    return CheckResult(check)


def _each(check: Callable[[Trial], object], trials: Sequence[Trial]) -> None:
    """It stops at the first fault."""
    for trial in trials:
        with _explained(f"\nin: {trial}"):
            check(trial)


@contextmanager
def _explained(where: str) -> Iterator[None]:
    """Whatever the block raises comes out as a CheckFailedError; a crash has its file and line."""
    try:
        yield
    except (Exception, SystemExit) as error:  # a mod is any code at all
        if isinstance(error, CheckFailedError | DesyncError):
            problem = str(error)
        elif plug_in_behind(error):
            problem = describe_error(error)
        elif isinstance(error, UserError):
            problem = str(error)
        else:
            last = traceback.extract_tb(error.__traceback__)[-1]
            problem = f"{describe_error(error)} ({last.filename}, line {last.lineno})"
        raise CheckFailedError(problem + where) from error


def _in_sync(trial: Trial) -> None:
    # Each trial gets a process of its own: any two hash seeds often agree on the order of a small set.
    unlike_ours = {"PYTHONHASHSEED": str(random.SystemRandom().randrange(1, 2**32)), "TZ": "FAR-13:37"}
    with in_new_process(partial(_play_elsewhere, trial), unlike_ours) as elsewhere:
        for ticks in sync_test(trial.new, trial.players, trial.seconds):
            compare(ticks, next(elsewhere), ELSEWHERE)


def _play_elsewhere(trial: Trial) -> Iterator[list[Tick]]:
    """This runs before any mod is loaded, so each imports clocks that are far out, and that race."""
    for name in CLOCKS:
        setattr(time, name, partial(lambda clock: clock() * 97, getattr(time, name)))
    for block in traced(trial.new("en"), trial.players, trial.seconds):
        yield [tick for tick, _ in block]


def _replays(trial: Trial) -> None:
    duel = trial.new()
    if not isinstance(duel, Duel):
        return  # only a duel's recording is checked
    recorder = Recorder(duel, trial.players)
    for intents in turns(duel, trial.players, trial.seconds):
        recorder.step(*intents)
        if duel.tick % TICK_RATE == 1:
            json.dumps(duel.state())  # which runs every `report` hook
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "check.replay")
        path.write_bytes(replay_file.encode(recorder.recording()))
        try:
            replay_file.verify(path)
        except RecordingError as error:
            raise CheckFailedError(str(error).replace(f"{path}:", "its recording")) from None

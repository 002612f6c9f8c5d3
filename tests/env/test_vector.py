"""`vector_env` gives what `gym_env` gives in a SyncVectorEnv, and leaves no process behind."""

import copy
import multiprocessing
import os
import signal
import sys
from contextlib import closing
from multiprocessing.connection import wait

import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers import vector as wrappers

import game.app.workers
from game import Intent
from game.app.workers import WorkerDiedError
from game.env import action_of, gym_env, vector_env
from game.mods import Mod, System, install
from tests.support.mods import rule_of

COUNT = 3
forks = pytest.mark.skipif(sys.platform != "linux", reason="forks")


@pytest.fixture(autouse=True)
def no_process_is_left(monkeypatch):
    if sys.platform == "linux":  # whatever threads the test runner has
        start_with("fork", monkeypatch)
    earlier = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= earlier


def start_with(method, monkeypatch):
    monkeypatch.setattr(game.app.workers, "_context", lambda: multiprocessing.get_context(method))


def assert_same_as_gym_env(steps, workers=1, mode="NextStep", wrap=lambda env: env, **options):
    """Returns how many episodes terminated, and how many were truncated."""
    theirs = SyncVectorEnv([lambda: gym_env(**options)] * COUNT, autoreset_mode=mode)
    ours = vector_env(COUNT, workers, autoreset_mode=mode, **options)
    for name in ("observation_space", "action_space", "single_action_space", "metadata", "render_mode"):
        assert getattr(ours, name) == getattr(theirs, name)
    with closing(wrap(ours)) as ours, closing(wrap(theirs)) as theirs:
        assert data_equivalence(ours.reset(seed=7), theirs.reset(seed=7), exact=True)
        chance, endings = np.random.default_rng(0), np.zeros(2, int)
        for _ in range(steps):
            actions = chance.integers(ours.single_action_space.n, size=COUNT)
            result = ours.step(actions)
            assert data_equivalence(result, theirs.step(actions), exact=True)
            endings += result[2].sum(), result[3].sum()
            if mode == "Disabled" and (over := result[2] | result[3]).any():
                again = [env.reset(options={"reset_mask": over}) for env in (ours, theirs)]
                assert data_equivalence(*again, exact=True)
    return tuple(endings)


@pytest.mark.parametrize(("workers", "mode"), [(1, "NextStep"), (2, "SameStep"), (5, "Disabled")])
def test_it_equals_gym_env_across_knockouts_and_truncations(workers, mode):
    options = {"opponent": "masher", "side": 1, "ticks_per_step": 20, "max_steps": 25}
    terminated, truncated = assert_same_as_gym_env(60, workers, mode, **options)
    assert terminated > 0 < truncated


@pytest.mark.parametrize(
    "options",
    [
        {"opponent": "random", "max_steps": 8},
        {"opponent": "masher", "rules": "versus", "ticks_per_step": 60, "reaction_delay": 7},
        {"opponent": "masher", "rules": "pro", "classes": ("summoner", "archer"), "ticks_per_step": 35},
        {"classes": ("lancer", "ninja"), "mods": ["pickups"], "arena": "volcano", "ticks_per_step": 20},
    ],
    ids=["one tick", "versus", "pro", "classes and mods"],
)
def test_it_equals_gym_env_with_any_options(options):
    assert_same_as_gym_env(20, 2, **options)


def test_it_equals_gym_env_with_spawned_workers(monkeypatch):
    start_with("spawn", monkeypatch)
    assert assert_same_as_gym_env(5, 2, opponent="random", ticks_per_step=9, max_steps=3) == (0, COUNT)


def test_a_mods_bot_can_still_read_the_hud():
    class ClockWatcher:
        def __init__(self, duel, _side):
            self._duel = duel

        def next_intent(self):
            return Intent((-1, 0) if self._duel.state()["hud"]["clock"] == "59" else (0, 0))

    mod = Mod("watcher")
    mod.bot("watcher")(ClockWatcher)
    install(mod)
    assert_same_as_gym_env(3, opponent="watcher", ticks_per_step=50)


def test_it_takes_gymnasiums_vector_wrappers():
    def wrap(env):
        env = wrappers.NormalizeReward(wrappers.NormalizeObservation(wrappers.ClipReward(env, -0.5, 0.5)))
        return wrappers.DictInfoToList(wrappers.FlattenObservation(env))

    assert_same_as_gym_env(8, wrap=wrap, opponent="masher", ticks_per_step=30, max_steps=5)
    env = wrappers.RecordEpisodeStatistics(vector_env(2, opponent="random", max_steps=2))
    env.reset(seed=0)
    infos = [env.step([0, 0])[-1] for _ in range(5)]
    assert [info["episode"]["l"].tolist() for info in infos if info] == [[2, 2], [2, 2]]


def test_each_duel_can_have_its_own_seed_and_unseeded_ones_differ():
    with closing(vector_env(4, 2, opponent="random", ticks_per_step=200)) as env:
        env.reset(seed=[5, None, 5, None])
        seen = env.step([0] * 4)[0]
    assert (seen[0] == seen[2]).all()
    assert (seen[1] != seen[3]).any()


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"num_envs": 0}, ValueError, "num_envs must be a whole number"),
        ({"workers": 1.5}, ValueError, "workers must be a whole number"),
        ({"opponent": "mashr"}, ValueError, "Did you mean masher"),
        ({"autoreset_mode": "never"}, ValueError, "NextStep"),
        ({"speed": 2}, TypeError, "unknown option 'speed'"),
    ],
)
def test_a_bad_option_is_named(arguments, error, words):
    with pytest.raises(error, match=words):
        vector_env(**{"num_envs": 2, "workers": 2} | arguments)


def test_a_bad_call_is_named_and_changes_nothing():
    env, twin = (vector_env(2, workers, opponent="masher") for workers in (2, 1))
    with closing(env):
        with pytest.raises(ResetNeeded):
            env.step([0, 0])
        env.reset(seed=0)
        twin.reset(seed=0)
        for actions in ([1], [1, 1.0], [True, True], [[1], [1]], [[1], 1], "ab", None):
            with pytest.raises(ValueError, match="2 whole numbers"):
                env.step(actions)
        for action in (-1, action_of(button="guard")):
            with pytest.raises(ValueError, match="duel 1 must be from 0 to 44 under the classic rules"):
                env.step([1, action])
        for wrong in ({"seed": -1}, {"seed": [1]}, {"seed": [1, "a"]}, {"options": {"reset_mask": [0, 1]}}):
            with pytest.raises(ValueError, match=r"seed|reset_mask"):
                env.reset(**wrong)
        assert data_equivalence(env.step([1, 1]), twin.step([1, 1]), exact=True)


def test_with_no_autoreset_a_duel_that_is_over_must_be_reset():
    env = vector_env(2, autoreset_mode="Disabled", opponent="masher", max_steps=1)
    env.reset()
    env.step([0, 0])
    env.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded, match="duel 1 is over"):
        env.step([0, 0])


def raise_an_error():
    raise ZeroDivisionError("in a rule")


@forks
@pytest.mark.parametrize(
    ("mishap", "error", "words"),
    [
        (raise_an_error, ZeroDivisionError, "in a rule"),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), WorkerDiedError, "killed by signal 9"),
        (lambda: os.kill(os.getppid(), signal.SIGINT), KeyboardInterrupt, None),
    ],
    ids=["exception", "death", "Ctrl-C"],
)
def test_a_mishap_in_a_step_is_raised_and_ends_every_worker(mishap, error, words):
    class Mishap(System):
        def process(self, world):
            if multiprocessing.current_process().pid == last_worker.value:
                mishap()

    last_worker = multiprocessing.get_context("fork").RawValue("i", 0)
    rule_of(Mishap)
    earlier = multiprocessing.active_children()
    env = vector_env(3, 3, mods=["trial"], opponent="masher")
    last_worker.value = max(each.pid for each in multiprocessing.active_children() if each not in earlier)
    env.reset()
    with pytest.raises(error, match=words):
        env.step([0, 0, 0])
    with pytest.raises(ClosedEnvironmentError):
        env.step([0, 0, 0])


def test_workers_end_with_an_environment_that_is_dropped():
    earlier = len(multiprocessing.active_children())
    env = vector_env(3, 3)
    assert len(multiprocessing.active_children()) == earlier + 2
    del env
    assert len(multiprocessing.active_children()) == earlier


@forks
def test_workers_end_with_a_killed_parent():
    def train():
        env = vector_env(3, 3, opponent="masher")
        env.reset()
        os.kill(os.getpid(), signal.SIGKILL)

    context = multiprocessing.get_context("fork")
    reader, inherited = context.Pipe(duplex=False)  # it closes when the last process that has it ends
    parent = context.Process(target=train)
    with inherited:
        parent.start()
    assert wait([reader], timeout=30)
    parent.join()
    assert parent.exitcode == -signal.SIGKILL


@forks
def test_a_refused_copy_leaves_the_workers_playing():
    with closing(vector_env(2, workers=2)) as env:
        before, _ = env.reset(seed=0)
        with pytest.raises(TypeError, match="workers=1"):
            copy.deepcopy(env)
        assert np.array_equal(env.reset(seed=range(2))[0], before)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": np.array(3)}, "seed must be"),
        ({"options": 5}, "options must be"),
        ({"options": {"reset_mask": [[True], [True, False]]}}, "reset_mask must be"),
    ],
)
def test_an_oddly_shaped_argument_of_reset_is_named(arguments, cause):
    with closing(vector_env(2)) as env:
        env.reset()
        with pytest.raises(ValueError, match=cause):
            env.reset(**arguments)

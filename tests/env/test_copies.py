"""A deep copy or a pickle carries on the same fight."""

import copy
import pickle
import random
import subprocess
import sys

import pytest

from game import Adventure, Coliseum, Duel
from game.components import Knockout
from game.engine.component import Entity
from game.env import gym_env, parallel_env
from game.players.bots import BOTS
from game.roster import UnknownClassError, roster
from game.systems import TimerSystem
from tests.support.desktop import ROOT

copiers = pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["deepcopy", "pickle"]
)
ALL_OPTIONS = {"classes": ("archer", "summoner"), "rules": "versus", "reaction_delay": 7}


def play(env, steps):
    """All that an agent is told in these steps. A finished episode is followed by an unseeded one."""
    rng, told = random.Random(0), []
    for _ in range(steps):
        if hasattr(env, "agents"):
            seen, reward, ended, cut, _ = env.step({agent: rng.randrange(45) for agent in env.agents})
            seen, ended, cut = seen["p2"], ended["p2"], cut["p2"]
        else:
            seen, reward, ended, cut, _ = env.step(rng.randrange(45))
        told.append((seen.tolist(), reward, env.duel.checksum(), env.duel.seed, env.np_random.random()))
        if ended or cut:
            env.reset()
    return told


@copiers
@pytest.mark.parametrize("options", [{}, ALL_OPTIONS], ids=["plain", "all"])
@pytest.mark.parametrize("opponent", [None, *BOTS])
def test_a_copy_plays_on_like_its_original_and_apart_from_it(duplicate, opponent, options):
    options = {**options, "ticks_per_step": 20, "max_steps": 35}
    env = gym_env(opponent, side=1, **options) if opponent else parallel_env(**options)
    env.reset(seed=3)
    play(env, 20)
    twin = duplicate(env)
    future = play(twin, 20)
    assert env.duel.tick == 400
    assert twin.duel.seed != 3
    assert play(env, 20) == future


@copiers
@pytest.mark.parametrize("make", [gym_env, parallel_env])
def test_copies_made_before_the_first_reset_play_different_duels(duplicate, make):
    env = make()
    twins = [duplicate(env), duplicate(env), env]
    assert len({twin.reset() and twin.duel.seed for twin in twins}) == 3


@copiers
def test_every_class_carries_on_in_a_copied_coliseum(duplicate):
    fight = Coliseum([[name] for name in roster().classes], seed=1)
    for _ in range(200):
        fight.step()
    twin = duplicate(fight)
    for each in (twin, fight):
        for _ in range(200):
            each.step()
    assert (twin.tick, twin.checksum()) == (400, fight.checksum())


@copiers
def test_a_copied_world_keeps_its_own_schedule_its_events_and_its_ids(duplicate):
    world = Adventure(0).world
    world.add_system(TimerSystem())
    world.emit(Knockout(Entity(1)))
    twin = duplicate(world)
    assert [type(system) for system in twin.systems] == [type(system) for system in world.systems]
    assert (twin.events, twin.spawn(), twin.checksum()) == (world.events, world.spawn(), world.checksum())


def test_a_pickle_with_a_plug_in_carries_on_in_another_process(home):
    (home / "fighters").mkdir(parents=True)
    (home / "fighters/vampire.py").write_bytes((ROOT / "examples/vampire.py").read_bytes())
    env = gym_env("hard", classes=("tank", "vampire"), ticks_per_step=30, render_mode="rgb_array")
    env.reset(seed=3)
    play(env, 5)
    program = """
import pickle, sys
env = pickle.load(sys.stdin.buffer)
for _ in range(10):
    env.step(10)
print(env.duel.checksum())
"""
    there = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(env), cwd=ROOT)
    for _ in range(10):
        env.step(10)
    assert there.decode().strip() == env.duel.checksum()


def test_a_pickle_names_the_class_that_is_missing(monkeypatch):
    pickled = pickle.dumps(Duel(classes=("tank", "ninja")))
    monkeypatch.delitem(roster().classes, "ninja")
    with pytest.raises(UnknownClassError, match="no class 'ninja'"):
        pickle.loads(pickled)

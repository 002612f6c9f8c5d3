"""Scripted fights under the pro rules. `python -m tests.support.pro NAME...` records them afresh."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from game import Duel, Intent
from game.components import AttackStarted, Health, Hit, Transform
from game.components.gladiator import Minion
from game.engine.data import deep_merge, overridden
from game.players.recording import Recorder
from game.storage.replay_file import encode

RECORDED = Path(__file__).parents[1] / "samples/fights/pro"
LEAD_IN = 80  # ticks before a script's tick 0, so that a picture of it has no banner
ATTACKS = {"1": "attack1", "2": "attack2", "3": "attack3", "skill": "skill", "throw": "attack1"}
WAYS = {"in": (1, 0), "back": (-1, 0), "aside": (0, 1)}
FULL_AURA = {"mods": {"pro": {"aura": {"a_second_advancing": 200}}}}  # at the first step forward


def intent_at(script, tick, side):
    """A script is steps such as `12:2` or `0-40:guard+back`: ticks, and the keys that are down on them."""
    steps = re.findall(r"(\d+)(?:-(\d+))?:(\S+)", script)
    keys = [
        key
        for first, last, down in steps
        if int(first) <= tick <= int(last or first)
        for key in down.split("+")
    ]
    x, z = (sum(WAYS[key][axis] for key in keys if key in WAYS) * (1 - 2 * side) for axis in (0, 1))
    attack = next((ATTACKS[key] for key in keys if key in ATTACKS), None)
    return Intent((x, z), attack, "guard" in keys or "throw" in keys, "dash" in keys)


def pro_duel(apart=1.4, classes=None, tuning=None, seed=0):
    """With no countdown."""
    changes = {"arena": {"start": [-apart / 2, 0]}, "versus": {"rounds": {"countdown": 0.01}}}
    figures = overridden(Duel(rules="pro").initial_figures, deep_merge(changes, tuning or {}), "a test")
    return Duel(seed, classes, rules="pro", figures=figures)


class Moment(NamedTuple):
    events: list
    places: list[complex]
    hp: list[float]
    frozen: bool
    minions: list[tuple[str, complex]]


class Trace(list):
    """A `Moment` for each tick of a script. `one` and `two` are the fighters."""

    def __init__(self, duel, pairs, step=None):
        self.duel, world, (self.one, self.two) = duel, duel.world, duel.fighters
        for pair in pairs:
            (step or duel.step)(*pair)
            if duel.tick > LEAD_IN:
                places = [_place(world.get(entity, Transform)) for entity in duel.fighters]
                hp = [
                    world.get(entity, Health).hp / world.get(entity, Health).max_hp
                    for entity in duel.fighters
                ]
                minions = [(minion.shape, _place(at)) for _, minion, at in world.query(Minion, Transform)]
                self.append(Moment([*world.events], places, hp, world.frozen, minions))

    def timed(self, kind, /, **fields):
        return [
            (tick, event)
            for tick, moment in enumerate(self)
            for event in moment.events
            if isinstance(event, kind)
            and all(getattr(event, name) == value for name, value in fields.items())
        ]

    def all(self, kind, /, **fields):
        return [event for _, event in self.timed(kind, **fields)]

    def when(self, kind, **fields):
        return self.timed(kind, **fields)[0][0]

    def hits(self, by):
        return [hit.move for hit in self.all(Hit, attacker=by)]

    def starts(self, by):
        return [start.move for start in self.all(AttackStarted, attacker=by)]

    def apart(self, tick=-1):
        return abs(self[tick].places[0] - self[tick].places[1])


def _place(body):
    return complex(body.x, body.z)


class Script(NamedTuple):
    first: str
    second: str = ""
    apart: float = 1.4
    classes: tuple[str, str] | None = None
    tuning: dict | None = None
    ticks: int = 200

    def pairs(self):
        for tick in range(-LEAD_IN, self.ticks):
            yield intent_at(self.first, tick, 0), intent_at(self.second, tick, 1)

    def play(self):
        return Trace(pro_duel(self.apart, self.classes, self.tuning), self.pairs())

    def swapped(self):
        return self._replace(
            first=self.second, second=self.first, classes=self.classes and self.classes[::-1]
        )


def play(*script, **options):
    return Script(*script, **options).play()


FIGHTS = {}


def fight(*script, **options):
    """Names a script after the function that checks its `Trace`."""

    def register(check):
        FIGHTS[check.__name__.replace("_", "-")] = Script(*script, **options), check
        return check

    return register


def record(name, script):
    recorder = Recorder(pro_duel(script.apart, script.classes, script.tuning))
    Trace(recorder.duel, script.pairs(), recorder.step)
    (RECORDED / f"{name}.replay").write_bytes(encode(recorder.recording()))


if __name__ == "__main__":
    from tests.pro.test_named_fights import FIGHTS as EVERY_FIGHT

    for wanted in sys.argv[1:] or EVERY_FIGHT:
        record(wanted, EVERY_FIGHT[wanted][0])

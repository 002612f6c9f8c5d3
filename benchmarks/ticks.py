"""What a tick and a snapshot cost, in CPU time."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.baselines.bare_loop import seconds_a_tick
from benchmarks.figure import Figure
from game import Coliseum, Duel, Intent
from game.components import Transform
from game.content.figures import MOVE_NAMES
from game.roster import roster

BRAWLS = 10
CROWD_FROM, CROWD_TICKS = 30, 90  # the fight is at its thickest then, with nine in ten still standing

Script = list[tuple[Intent, Intent]]
Timer = Callable[[], float]


def measure() -> Iterator[Figure]:
    yield from _duels()
    yield from _crowds()


def _duels() -> Iterator[Figure]:
    scripts = [_brawl(number) for number in range(BRAWLS)]
    bare, tick, both = _in_turns(
        40,
        partial(seconds_a_tick, 2, 5000),
        partial(_duel_tick, scripts),
        partial(_rewind_and_tick, scripts[:2]),
    )
    rewind = both - tick  # which counts the queries that a restored world must ask afresh
    yield Figure("Duel.step in a busy fight, against the bare loop", "µs", tick * 1e6, bare * 1e6, 4, 2)
    yield Figure("A duel's snapshot and restore, against its tick", "µs", rewind * 1e6, tick * 1e6, 15, 5)


def _crowds() -> Iterator[Figure]:
    bare, crowd, horde = _in_turns(
        30, partial(seconds_a_tick, 200, 100), _crowd_timer(200, CROWD_TICKS), _crowd_timer(2000, 6)
    )
    yield Figure("A tick of 200 gladiators, against the bare loop", "ms", crowd * 1e3, bare * 1e3, 1.5, 1)
    yield Figure("A tick of 2,000 gladiators, against one of 200", "ms", horde * 1e3, crowd * 1e3, 15, 10)


def _in_turns(turns: int, *timers: Timer) -> list[float]:
    """Each one's mean. They take short turns, so that a busy spell on the machine slows all alike."""
    times = [[timer() for timer in timers] for _ in range(turns)]
    return [statistics.fmean(column) for column in zip(*times, strict=True)]


def _face_to_face() -> Duel:
    duel = Duel()
    duel.place(0, -0.7, 0.0)
    duel.place(1, 0.7, 0.0)
    return duel


def _brawl(number: int) -> Script:
    """Two fighters who walk at each other and press an attack on every tick, up to the knockout."""
    duel, script = _face_to_face(), []
    while duel.result is None:
        first, second = (duel.world.get(fighter, Transform) for fighter in duel.fighters)
        x, z = second.x - first.x, second.z - first.z
        attacks = [MOVE_NAMES[(duel.tick // pace + number) % len(MOVE_NAMES)] for pace in (7 + number, 11)]
        script.append((Intent((x, z), attacks[0]), Intent((-x, -z), attacks[1])))
        duel.step(*script[-1])
    return script


def _duel_tick(scripts: list[Script]) -> float:
    duels = [_face_to_face() for _ in scripts]
    start = time.process_time()
    for duel, script in zip(duels, scripts, strict=True):
        for p1, p2 in script:
            duel.step(p1, p2)
    return (time.process_time() - start) / sum(map(len, scripts))


def _rewind_and_tick(scripts: list[Script]) -> float:
    duels = [_face_to_face() for _ in scripts]
    start = time.process_time()
    for duel, script in zip(duels, scripts, strict=True):
        for p1, p2 in script:
            duel.restore(duel.snapshot())
            duel.step(p1, p2)
    return (time.process_time() - start) / sum(map(len, scripts))


def _crowd_timer(size: int, ticks_a_turn: int) -> Timer:
    """Every class in a free-for-all, which is the busiest fight: in camps, most are on their way to it."""
    classes = list(roster().classes)
    fight = Coliseum([[classes[number % len(classes)]] for number in range(size)])
    while fight.tick < CROWD_FROM - 1:
        fight.step()
    saved = fight.snapshot()
    fight.step()

    def timer() -> float:
        if fight.tick >= CROWD_FROM + CROWD_TICKS:
            fight.restore(saved)
            fight.step()  # which asks its queries afresh
        start = time.process_time()
        for _ in range(ticks_a_turn):
            fight.step()
        return (time.process_time() - start) / ticks_a_turn

    return timer

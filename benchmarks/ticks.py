"""What a tick and a snapshot cost, in CPU time."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.baselines.bare_loop import seconds_a_tick
from benchmarks.figure import Figure
from game import Coliseum, Duel, Intent
from game.components import Match, Transform
from game.content.figures import MOVE_NAMES
from game.roster import roster

BRAWLS = 10
CROWD_FROM, CROWD_TICKS = 30, 90  # the fight is at its thickest then, with nine in ten still standing

Timer = Callable[[], float]


def measure() -> Iterator[Figure]:
    yield from _duels()
    yield from _crowds()


def _duels() -> Iterator[Figure]:
    classes = list(roster().classes)
    classic = [Brawl(Duel, number) for number in range(BRAWLS)]
    pairs = zip(classes[::2], [*classes[1::2], classes[0]], strict=False)  # each class fights
    pro = [Brawl(partial(Duel, 0, pair, rules="pro"), n % BRAWLS) for n, pair in enumerate(pairs)]
    bare, tick, both, pro_tick = _in_turns(
        20,
        partial(seconds_a_tick, 2, 5000),
        partial(_duel_tick, classic),
        partial(_duel_tick, classic[:2], rewinds=True),
        partial(_duel_tick, pro),
    )
    rewind = both - tick  # which counts the queries that a restored world must ask afresh
    yield Figure("Duel.step in a busy fight, against the bare loop", "µs", tick * 1e6, bare * 1e6, 4, 2)
    yield Figure("A pro tick with classes, against a classic one", "µs", pro_tick * 1e6, tick * 1e6, 3, 2)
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


class Brawl:
    """Two fighters walk at each other and press an attack on every tick, from the countdown to a knockout."""

    def __init__(self, new_duel: Callable[[], Duel], number: int) -> None:
        duel = new_duel()
        while duel.world.single(Match).stopped:
            duel.step()
        duel.place(0, -0.7, 0.0)
        duel.place(1, 0.7, 0.0)
        self._new_duel, self._start = new_duel, duel.snapshot()
        self.script: list[tuple[Intent, Intent]] = []
        while not duel.world.single(Match).stopped:
            first, second = (duel.world.get(fighter, Transform) for fighter in duel.fighters)
            x, z, tick = second.x - first.x, second.z - first.z, len(self.script)
            attacks = [MOVE_NAMES[(tick // pace + number) % len(MOVE_NAMES)] for pace in (7 + number, 11)]
            self.script.append((Intent((x, z), attacks[0]), Intent((-x, -z), attacks[1])))
            duel.step(*self.script[-1])

    def face_to_face(self) -> Duel:
        duel = self._new_duel()
        duel.restore(self._start)
        return duel


def _duel_tick(brawls: list[Brawl], *, rewinds: bool = False) -> float:
    duels = [brawl.face_to_face() for brawl in brawls]
    start = time.process_time()
    for duel, brawl in zip(duels, brawls, strict=True):
        for p1, p2 in brawl.script:
            if rewinds:
                duel.restore(duel.snapshot())
            duel.step(p1, p2)
    return (time.process_time() - start) / sum(len(brawl.script) for brawl in brawls)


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

"""A sync test: each tick of a fight is played again after a rollback, and must end in the same state."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from game.components import Intent
from game.engine.component import Entity, fields_of
from game.engine.snapshot import Snapshot
from game.engine.store import is_cosmetic
from game.engine.world import World
from game.modes.coliseum import Coliseum
from game.modes.duel import Duel
from game.players.bots import new_bot

Fight = Duel | Coliseum

BLOCK = 500  # ticks that are held in memory at a time
BRAWL, STROLL = ("hard", "normal"), ("random", "random")  # bots that knock out, and that run down the clock
ROLLBACK_ADVICE = (
    "Keep all state in components, not on a system or in a global. Take chance from `world.chance`, "
    "and time from `world.tick`."
)
RNG = ("the world", "World")

_encode = msgspec.msgpack.Encoder(enc_hook=lambda value: type(value).__name__).encode
_kinds: dict[str, type] = {}


class DesyncError(AssertionError):
    """Two plays of one fight differ. The message names the first tick, system, component and field."""


State = tuple[tuple[tuple[str, str], ...], bytes]
"""The owner and the class of each of some components or events, and the list of them, encoded."""


class Probe:
    """Captures all that a checksum covers. It is called after every system, so it keeps its list of parts."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rows: list[tuple[Entity, tuple[object, ...]]] = []
        self._names: tuple[tuple[str, str], ...] = ()
        self._parts: list[object] = []

    def state(self) -> State:
        world = self._world
        rows = [(entity, world.components_of(entity)) for entity in world.entities()]
        if rows != self._rows:
            kept = [(entity, part) for entity, parts in rows for part in parts if _key(type(part))]
            self._names = (*((f"entity {entity}", _key(type(part))) for entity, part in kept), RNG)
            self._rows, self._parts = rows, [part for _, part in kept]
        return self._names, _encode([*self._parts, {"chance": world.chance.state}])

    def events(self) -> State:
        events = self._world.events
        names = [(f"event {n}", type(event).__name__) for n, event in enumerate(events, 1)] if events else ()
        return tuple(names), _encode(events)


class Step(NamedTuple):
    """The world after one system has run."""

    system: str
    state: State
    events: State


class Tick(NamedTuple):
    number: int
    intents: tuple[Intent, ...]
    steps: list[Step]


def turns(fight: Fight, players: Sequence[str], seconds: float) -> Iterator[tuple[Intent, ...]]:
    """The bots' intents for each tick, up to a second past the result. The caller steps the fight."""
    bots = (
        [new_bot(name, fight, side) for side, name in enumerate(players)] if isinstance(fight, Duel) else []
    )
    rate, since_result = fight.world.tick_rate, 0
    while fight.tick < seconds * rate and since_result < rate:
        yield tuple(bot.next_intent() for bot in bots)
        since_result += fight.result is not None


def traced(fight: Fight, players: Sequence[str], seconds: float) -> Iterator[list[tuple[Tick, Snapshot]]]:
    """Plays it straight through, a block at a time. Each tick comes with the snapshot that it began from."""

    def each_tick() -> Iterator[tuple[Tick, Snapshot]]:
        start = fight.snapshot()
        for intents in turns(fight, players, seconds):
            yield _play(fight, intents), start
            start = fight.snapshot()

    ticks = each_tick()
    while block := list(islice(ticks, BLOCK)):
        yield block


def sync_test(new_fight: Callable[[], Fight], players: Sequence[str], seconds: float) -> Iterator[list[Tick]]:
    """Yields each block of ticks once it has passed. Raises DesyncError.

    A twin plays each block, and then rolls back through it a tick at a time, last tick first. So whatever a
    system remembers outside the world, for however long, is out of step with the tick that it is given.
    """
    fight, twin = new_fight(), new_fight()
    if fight is twin:
        raise ValueError("the function must make a new fight each time that it is called")
    if found := difference(Probe(fight.world).state(), Probe(twin.world).state()):
        raise DesyncError(f"tick {fight.tick}, in the set-up: {found} in a second fight. {ROLLBACK_ADVICE}")
    for block in traced(fight, players, seconds):
        ticks = [tick for tick, _ in block]
        twin.restore(block[0][1])
        for tick in ticks:
            twin.step(*tick.intents)
        again = []
        for tick, start in reversed(block):
            twin.restore(start)
            again.append(_play(twin, tick.intents))
        compare(ticks, reversed(again), f"after a rollback. {ROLLBACK_ADVICE}")
        yield ticks


def compare(ticks: Iterable[Tick], others: Iterable[Tick], when: str) -> None:
    """Raises DesyncError for the first tick that ends differently. `when` says how the others were played."""
    for tick, other in zip(ticks, others, strict=True):
        for side, (own, theirs) in enumerate(zip(tick.intents, other.intents, strict=True)):
            if own != theirs:
                raise DesyncError(f"tick {tick.number}, Player {side + 1}'s bot: {own}, but {theirs} {when}")
        if not difference(tick.steps[-1].state, other.steps[-1].state):
            continue
        for step, twin in (*zip(tick.steps, other.steps, strict=False), (tick.steps[-1], other.steps[-1])):
            # An event that differs is blamed before the system that merely acts on it.
            if found := difference(step.state, twin.state) or difference(step.events, twin.events):
                raise DesyncError(f"tick {tick.number}, {step.system}: {found} {when}")


def difference(state: State, other: State) -> str | None:
    """The first field that differs, in words."""
    if state == other:
        return None
    ours, theirs = (
        dict(zip(names, msgspec.msgpack.decode(held), strict=True)) for names, held in (state, other)
    )
    for place in sorted(ours | theirs, key=RNG.__eq__):  # the RNG is the vaguest clue
        owner, key = place
        name = key.rpartition(".")[2]
        if place not in ours or place not in theirs:
            return f"{name} of {owner} is {'there, but missing' if place in ours else 'missing, but there'}"
        if ours[place] != theirs[place]:
            twins = _fields(key, theirs[place])
            for field, value in _fields(key, ours[place]).items():
                if value != (then := twins.get(field)) and repr(value) != repr(then):  # as NaN is
                    return f"{name}.{field} of {owner} is {value!r:.80}, but {then!r:.80}"
    return None


def _play(fight: Fight, intents: tuple[Intent, ...]) -> Tick:
    world, probe = fight.world, Probe(fight.world)
    steps = [Step("before any system", probe.state(), ((), _encode([])))]
    tick = Tick(world.tick, intents, steps)

    def observe(system: object) -> None:
        state, last = probe.state(), steps[-1].state
        steps.append(Step(type(system).__name__, last if state == last else state, probe.events()))

    world.observer = observe
    try:
        fight.step(*intents)
    finally:
        world.observer = None
    return tick


def _key_of(kind: type) -> str:
    """A name that is the same in every process. A cosmetic component has none."""
    key = f"{kind.__module__}.{kind.__name__}"
    _kinds[key] = kind
    return "" if is_cosmetic(kind) else key


_key: Callable[[type], str] = cache(_key_of)


def _fields(key: str, held: Any) -> dict[str, Any]:
    """With their types if possible, since a set is encoded as a list in any order."""
    try:
        return fields_of(msgspec.convert(held, _kinds[key]))
    except (KeyError, msgspec.ValidationError):
        return held if isinstance(held, dict) else {"value": held}

"""The latest ticks of one world: a snapshot of each, and which system changed what in it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import esper

from game.engine.component import Entity
from game.engine.snapshot import FrozenEntity, Snapshot
from game.engine.world import World
from game.ui.inspector.values import Path, leaves_of

MOST_TICKS = 1000
MOST_KEPT = 60_000  # entities, in all the snapshots together
CROWD = 100  # entities; in a larger world only the selected one is compared after each system
INPUT, EDIT = "inspector.by_input", "inspector.by_edit"  # the authors that are not systems


class Write(NamedTuple):
    """One author's change to one entity. `before` is None for a spawn, and `after` for a despawn."""

    author: str
    entity: Entity
    before: FrozenEntity | None
    after: FrozenEntity | None


class Change(NamedTuple):
    before: Any
    after: Any
    authors: tuple[str, ...]


@dataclass(frozen=True)
class Moment:
    """The world after a tick, and what happened in that tick."""

    snapshot: Snapshot
    events: Sequence[Any] = ()
    writes: Sequence[Write] = ()

    @cached_property
    def changes(self) -> dict[Entity, dict[Path, Change]]:
        """This maps each entity to the fields that ended the tick changed. An absent field is `...`."""
        found: dict[Entity, dict[Path, Change]] = {}
        for author, entity, *states in self.writes:
            before, after = (leaves_of(state.thaw() if state else ()) for state in states)
            changes = found.setdefault(entity, {})
            for path in before | after:
                if (old := before.get(path, ...)) != (new := after.get(path, ...)):
                    first = changes.get(path, Change(old, new, ()))
                    changes[path] = Change(first.before, new, (*first.authors, author))
        return {
            entity: {path: change for path, change in changes.items() if change.before != change.after}
            for entity, changes in found.items()
        }


class History:
    """It watches the world until it is closed. Raises SnapshotError, and so may the world's ticks."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.selected: Entity | None = None
        self.seconds: dict[str, float] = {}
        """Each system's time in a tick, as of the last `read_timings`."""
        length = min(MOST_TICKS, 2 + MOST_KEPT // max(1, len(world.entities())))
        self.moments = deque([Moment(world.snapshot())], maxlen=length)
        self._writes: list[Write] = []
        self._state: dict[Entity, FrozenEntity] = {}
        self._timed = 0
        self._last_system: object = None
        world.before_tick, world.observer, world.timings = self._begin_tick, self._after_system, {}

    def close(self) -> None:
        self.world.before_tick = self.world.observer = self.world.timings = None

    @property
    def now(self) -> Moment:
        if self.moments[-1].snapshot.tick != self.world.tick:  # the stage has jumped, as a replay does
            self.moments.clear()
            self.moments.append(Moment(self.world.snapshot()))
        return self.moments[-1]

    def note_edit(self, before: FrozenEntity) -> None:
        now, after = self.now, FrozenEntity.of(before.entity, self.world.components_of(before.entity))
        writes = [*now.writes, Write(EDIT, before.entity, before, after)]
        self.moments[-1] = Moment(self.world.snapshot(), now.events, writes)

    def read_timings(self) -> None:
        if self._timed and self.world.timings:
            self.seconds = {name: spent / self._timed for name, spent in self.world.timings.items()}
            self.world.timings, self._timed = {}, 0

    def _begin_tick(self) -> None:
        watched = set(self._watched())
        self._state = {each.entity: each for each in self.now.snapshot.entities if each.entity in watched}
        self._writes = []
        last = self.world.schedule.due(self.world)[1][-1]
        self._last_system = getattr(last, "adapted", last)
        self._compare(INPUT)
        self.world.timings = self.world.timings or {}  # F3 clears them as it hands over

    def _after_system(self, system: esper.Processor) -> None:
        world = self.world
        self._compare(type(system).__name__)
        if system is self._last_system:
            snapshot = world.snapshot()._replace(tick=world.tick + 1)
            self.moments.append(Moment(snapshot, [*world.events], self._writes))
            self._timed += 1

    def _watched(self) -> list[Entity]:
        if len(self.moments[-1].snapshot.entities) <= CROWD:
            return self.world.entities()
        return [self.selected] if self.selected and self.world.exists(self.selected) else []

    def _compare(self, author: str) -> None:
        old = self._state
        new = self._state = {
            each: FrozenEntity.of(each, self.world.components_of(each)) for each in self._watched()
        }
        if old != new:
            writes = (Write(author, entity, old.get(entity), new.get(entity)) for entity in old | new)
            self._writes += [write for write in writes if write.before != write.after]

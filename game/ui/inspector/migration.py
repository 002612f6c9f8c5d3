"""Moves a fight under way into a simulation that was built from reloaded data and code."""

import sys
from typing import Any

import msgspec

from game.engine.snapshot import FrozenEntity, Snapshot
from game.ui.inspector.debugger import try_drawing
from game.ui.screen import Stage


def move_over(stage: Stage, old_start: Snapshot) -> bool:
    """Rebuild the stage's simulation. Returns whether the same fight goes on, or else it starts again.

    `old_start` is what `stage.rebuilt()` held before the reload. Raises if a new fight fails too.
    """
    assert stage.simulation
    old, new = stage.simulation, stage.rebuilt()
    try:
        new.restore(_migrated(old.snapshot(), old_start, new.snapshot()))
        _try_out(stage, new)
    except Exception:
        _try_out(stage, stage.rebuilt())
        return False
    switched_off = {kind.__name__ for kind in old.world.schedule.switched_off}
    for kind in map(type, new.world.systems):
        new.world.schedule.switch(kind, on=kind.__name__ not in switched_off)
    return True


def _try_out(stage: Stage, simulation: Any) -> None:
    before = simulation.snapshot()
    simulation.step()
    simulation.restore(before)
    simulation.world.edited = True
    stage.carry_on(simulation)
    try_drawing(stage)


def _migrated(now: Snapshot, old_start: Snapshot, new_start: Snapshot) -> Snapshot:
    """Raises if the fight now starts with other entities or components, or a component's class is gone."""
    old, new = ({each.entity: each for each in start.entities} for start in (old_start, new_start))
    if {key: _names(each) for key, each in old.items()} != {key: _names(each) for key, each in new.items()}:
        raise ValueError("the fight is made of other parts")
    entities = []
    for each in now.entities:
        values = _merged(_values(old.get(each.entity)), _values(new.get(each.entity)), _values(each))
        fields = msgspec.msgpack.encode([values[name] for name in _names(each)])
        entities.append(FrozenEntity(each.entity, tuple(map(_reloaded, each.kinds)), fields))
    return now._replace(entities=tuple(entities))


def _merged(old: Any, new: Any, now: Any) -> Any:
    """A value that the fight has not changed, such as a walking speed, follows its new starting value."""
    if all(isinstance(each, dict) for each in (old, new, now)):
        return {key: _merged(old.get(key, ...), new.get(key, value), value) for key, value in now.items()} | {
            key: value for key, value in new.items() if key not in old and key not in now
        }
    return new if now == old else now


def _names(frozen: FrozenEntity) -> list[str]:
    return [f"{kind.__module__}.{kind.__qualname__}" for kind in frozen.kinds]


def _values(frozen: FrozenEntity | None) -> dict[str, Any]:
    return dict(zip(_names(frozen), msgspec.msgpack.decode(frozen.fields), strict=True)) if frozen else {}


def _reloaded(kind: type) -> Any:
    return getattr(sys.modules[kind.__module__], kind.__qualname__)

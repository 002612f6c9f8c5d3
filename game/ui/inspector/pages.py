"""The lines of each of the inspector's pages."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.content.texts import Texts
from game.engine.component import Entity
from game.ui.inspector.history import EDIT, INPUT, Change, History
from game.ui.inspector.values import Path, is_number, leaves, name_of, text_of

NAMING_FIELDS = ("kind", "thing", "companion")  # what tells one entity from the next, where it has one


class Line(NamedTuple):
    """`authors` changed it on this tick. It stands for an `entity`, the number at a `path`, or a `system`."""

    label: str
    value: str = ""
    authors: str = ""
    is_heading: bool = False
    entity: Entity | None = None
    path: Path | None = None
    system: type | None = None
    is_on: bool = True


def entities(history: History, texts: Texts) -> Iterator[Line]:
    written = {write.entity for write in history.now.writes}
    for entity in sorted(history.world.entities(), key=lambda entity: (entity < 0, abs(entity))):
        yield Line(_describe(history, entity), authors="•" * (entity in written), entity=entity)


def fields(history: History, texts: Texts) -> Iterator[Line]:
    entity = history.selected
    if entity is None or not history.world.exists(entity):
        yield Line(texts("inspector.no_selection"))
        return
    changes = history.now.changes.get(entity, {})
    for component in history.world.components_of(entity):
        yield Line(type(component).__name__, f"#{entity}", is_heading=True)
        for path, value in leaves(component, (type(component),)):
            if path[1:]:
                authors = _authors(changes[path], texts) if path in changes else ""
                yield Line(
                    name_of(path[1:]), text_of(value), authors, path=path if is_number(value) else None
                )


def systems(history: History, texts: Texts) -> Iterator[Line]:
    schedule, authors = history.world.schedule, {write.author for write in history.now.writes}
    for kind in map(type, schedule.systems):
        name, is_on = kind.__name__, kind not in schedule.switched_off
        time = f"{history.seconds[name] * 1e6:.1f} µs" if is_on and name in history.seconds else "–"
        yield Line(name, time, "•" * (name in authors), system=kind, is_on=is_on)


def happenings(history: History, texts: Texts) -> Iterator[Line]:
    now = history.now
    yield Line(texts("inspector.events"), str(len(now.events)), is_heading=True)
    for event in now.events:
        yield from (Line(name_of(path), text_of(value)) for path, value in leaves(event, (type(event),)))
    for entity, changes in filter(lambda each: each[1], now.changes.items()):
        exists = history.world.exists(entity)
        yield Line(_describe(history, entity), is_heading=True, entity=entity if exists else None)
        for path, change in changes.items():
            before, after = ("–" if value is ... else text_of(value) for value in change[:2])
            yield Line(name_of(path), f"{before} → {after}", _authors(change, texts))


PAGES: dict[str, Callable[[History, Texts], Iterator[Line]]] = {
    "entities": entities,
    "fields": fields,
    "systems": systems,
    "happenings": happenings,
}


def _describe(history: History, entity: Entity) -> str:
    """Its id and any name, and then its components, those that say least about it last."""
    parts = history.world.components_of(entity) if history.world.exists(entity) else ()
    parts = tuple(sorted(parts, key=lambda part: type(part).__module__.endswith((".body", ".control"))))
    names = [
        name
        for part in parts
        for field in NAMING_FIELDS
        if isinstance(name := getattr(part, field, None), str)
    ]
    return f"#{entity} " + " · ".join([*names[:1], *(type(part).__name__ for part in parts[:6])])


def _authors(change: Change, texts: Texts) -> str:
    names = (texts(name) if name in (INPUT, EDIT) else name.removesuffix("System") for name in change.authors)
    return ", ".join(dict.fromkeys(names))

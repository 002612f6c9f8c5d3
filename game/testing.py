"""Small worlds for testing a system by itself. It needs no window and no test framework."""

import copy
from collections.abc import Iterable
from typing import TypeVar

from game.components import Fighter, Match
from game.content.figures import classic_figures, ticks
from game.engine.component import Component, Entity, Event
from game.engine.world import System, World

__all__ = ["run", "two_fighters", "world_with"]

T = TypeVar("T")


def world_with(
    systems: System | Iterable[System],
    *entities: Iterable[Component],
    ticks_left: int | None = None,
    seed: int = 0,
) -> tuple[World, *tuple[Entity, ...]]:
    """A world that runs only these systems, in order; and then an entity for each list of components.

    Entities get copies, so one list can serve several. The world also has a running `Match`, which
    most systems read, with a duel's whole time unless `ticks_left` says otherwise. Raises TypeError.
    """
    schedule = list(systems) if isinstance(systems, Iterable) else [systems]
    world = World([_instance_of(System, system) for system in schedule], seed)
    world.spawn(Match(ticks(classic_figures().match.lasts) if ticks_left is None else ticks_left))
    return world, *(world.spawn(*_copies(components)) for components in entities)


def two_fighters(
    systems: System | Iterable[System],
    first: Iterable[Component] = (),
    second: Iterable[Component] | None = None,
    *,
    ticks_left: int | None = None,
    seed: int = 0,
) -> tuple[World, Entity, Entity]:
    """As `world_with`, for two entities that are each other's rival. `second` defaults to `first`."""
    first = _copies(first)
    world, *fighters = world_with(
        systems, first, first if second is None else second, ticks_left=ticks_left, seed=seed
    )
    one, two = fighters
    world.attach(one, Fighter(side=0, rival=two))
    world.attach(two, Fighter(side=1, rival=one))
    return world, one, two


def run(world: World, ticks: int) -> list[Event]:
    """Play that many ticks, and return all that they told, in order."""
    told: list[Event] = []
    for _ in range(ticks):
        world.step()
        told += world.events
    return told


def _copies(components: Iterable[Component]) -> list[Component]:
    if not isinstance(components, Iterable):
        raise TypeError(f"an entity is a list of components, not {components!r}")
    return [copy.deepcopy(_instance_of(Component, component)) for component in components]


def _instance_of(kind: type[T], given: object) -> T:
    if not isinstance(given, kind):
        hint = f": write {given.__name__}(...)" if isinstance(given, type) else ""
        raise TypeError(f"expected a {kind.__name__}, not {given!r}{hint}")
    return given

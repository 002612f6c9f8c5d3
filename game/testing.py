"""These helpers test one system in a small world, or a duel for determinism. They need no window."""

import copy
from collections.abc import Callable, Iterable
from typing import TypeVar

from game.components import Fighter, Match
from game.content.figures import classic_figures, ticks
from game.engine.component import Component, Entity, Event
from game.engine.world import System, World
from game.players.sync_test import BRAWL, STROLL, DesyncError, Fight, sync_test

__all__ = ["DesyncError", "check_determinism", "run", "two_fighters", "world_with"]

T = TypeVar("T")


def world_with(
    systems: System | Iterable[System],
    *entities: Iterable[Component],
    ticks_left: int | None = None,
    seed: int = 0,
) -> tuple[World, *tuple[Entity, ...]]:
    """This returns `(world, *entities)`: a small world that runs only `systems`, and its entities.

    - `systems`: one system, or several in order.
    - `entities`: a list of components for each entity. They are copied, so one list can be used twice.
    - `ticks_left`: the ticks on the clock of the world's running `Match`; by default, a full duel's.
    - `seed`: the seed of the world's RNG.

    It raises TypeError for anything that is not an instance of `System` or `Component`.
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
    """This returns `(world, one, two)`: a small world with two entities that are each other's rival.

    `first` and `second` are their components, and `second` defaults to a copy of `first`. Each also gets a
    `Fighter`. `systems`, `ticks_left` and `seed` are as in `world_with`.
    """
    first = _copies(first)
    world, *fighters = world_with(
        systems, first, first if second is None else second, ticks_left=ticks_left, seed=seed
    )
    one, two = fighters
    world.attach(one, Fighter(side=0, rival=two))
    world.attach(two, Fighter(side=1, rival=one))
    return world, one, two


def run(world: World, ticks: int) -> list[Event]:
    """This steps `world` for `ticks` ticks, and returns a list of all the events emitted, in order."""
    emitted: list[Event] = []
    for _ in range(ticks):
        world.step()
        emitted += world.events
    return emitted


def check_determinism(
    new_duel: Callable[[], Fight], *, seconds: float = 62, players: tuple[str, str] | None = None
) -> None:
    """Play the duels that `new_duel()` makes, roll back every tick, and check that each plays the same again.

    Raises DesyncError, an AssertionError that names the first tick, system, component and field that differ.
    The two bots in `players` play for at most `seconds`. By default there are two matches: one between CPUs,
    and a long one between random keys. It takes a `Coliseum` too. It stays in this process, so only
    `check-mod` finds a rule that depends on the order of a set of strings.
    """
    for pair in [players] if players else [BRAWL, STROLL]:
        for _ in sync_test(new_duel, pair, seconds):
            pass


def _copies(components: Iterable[Component]) -> list[Component]:
    if not isinstance(components, Iterable):
        raise TypeError(f"an entity is a list of components, not {components!r}")
    return [copy.deepcopy(_instance_of(Component, component)) for component in components]


def _instance_of(kind: type[T], given: object) -> T:
    if not isinstance(given, kind):
        hint = f": write {given.__name__}(...)" if isinstance(given, type) else ""
        raise TypeError(f"expected a {kind.__name__}, not {given!r}{hint}")
    return given

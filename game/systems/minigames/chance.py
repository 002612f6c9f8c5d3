"""These random draws use only `random()`, whose sequence is the same in every release of Python."""

from collections.abc import Iterable
from typing import TypeVar

from game.engine.world import World

T = TypeVar("T")


def pick(world: World, count: int) -> int:
    """This returns an integer from 0 to `count` - 1."""
    return int(world.chance.random() * count)


def shuffled(world: World, things: Iterable[T]) -> list[T]:
    return sorted(things, key=lambda _: world.chance.random())

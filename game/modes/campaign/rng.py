"""The campaign's random draws. Each has its own generator, so no choice changes what another draws."""

from collections.abc import Iterable
from typing import TypeVar

from game.content.gladiator_names import gladiator_names
from game.engine.checksum import checksum
from game.engine.portable import Random

T = TypeVar("T")


def seed_for(*purpose: int | str) -> int:
    return int(checksum(purpose), 16) % 2**31


def rng_for(*purpose: int | str) -> Random:
    return Random(seed_for(*purpose))


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def free_names(rng: Random, taken: Iterable[str]) -> list[str]:
    """Every gladiator's name in random order, with those that are taken last."""
    return sorted(shuffled(rng, gladiator_names()), key=set(taken).__contains__)

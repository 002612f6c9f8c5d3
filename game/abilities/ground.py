"""This module has the shapes of the floor. Positions are `complex(x, z)`, in px."""

import math
from typing import NamedTuple, Protocol

from game.engine.portable import length as length  # classes import it from here
from game.engine.rng import SplitMix64

WALL_SLACK = 0.05


class Ground(Protocol):
    def inside(self, place: complex) -> complex:
        """This returns the nearest position where a gladiator's centre may be."""

    def at_wall(self, place: complex) -> bool: ...

    def farthest_corner(self, place: complex) -> complex: ...


class Rectangle(NamedTuple):
    half_width: float
    half_depth: float

    def inside(self, place: complex) -> complex:
        x, z = self.half_width, self.half_depth
        if -x < place.real < x and -z < place.imag < z:
            return place
        return complex(max(-x, min(x, place.real)), max(-z, min(z, place.imag)))

    def at_wall(self, place: complex) -> bool:
        return (
            self.half_width - abs(place.real) <= WALL_SLACK or self.half_depth - abs(place.imag) <= WALL_SLACK
        )

    def farthest_corner(self, place: complex) -> complex:
        x, z = self.half_width, self.half_depth
        return complex(-x if place.real > 0 else x, -z if place.imag > 0 else z)


class Circle(NamedTuple):
    radius: float

    def inside(self, place: complex) -> complex:
        return place if length(place) <= self.radius else unit(place) * self.radius

    def at_wall(self, place: complex) -> bool:
        return length(place) >= self.radius - WALL_SLACK

    def farthest_corner(self, place: complex) -> complex:
        return -unit(place) * self.radius


def unit(vector: complex) -> complex:
    """This returns the vector scaled to length 1, or +X for a zero vector."""
    x, z = vector.real, vector.imag
    size = math.sqrt(x * x + z * z)
    return complex(x / size, z / size) if size > 1e-9 else 1 + 0j


def in_a_disc(chance: SplitMix64) -> complex:
    """This returns a uniformly random point within 1 of the origin."""
    while length(place := complex(2 * chance.random() - 1, 2 * chance.random() - 1)) > 1:
        pass
    return place

"""These maths functions give the same bits on every platform and version of Python.

IEEE 754 fixes the results of `+`, `-`, `*`, `/` and the square root. The rest is up to each platform's C
library, so the rules use these functions instead, which are built from those five operations.
"""

import math
import operator
import random
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate
from typing import TYPE_CHECKING, TypeVar, cast

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")

LOG_OF_2 = 0.6931471805599453
# The terms of two Taylor series, from the last to the first.
_SINE = [1 / math.factorial(n) for n in range(27, 0, -2)]
_ARCTANGENT = [1 / n for n in range(23, 0, -2)]


def hypot(x: float, y: float) -> float:
    """This returns the length of the vector (`x`, `y`).

    Use it in rules instead of `math.hypot`: it gives the same bits on every platform.
    """
    return math.sqrt(x * x + y * y)


def length(vector: complex) -> float:
    """This returns the length of a `vector`, `complex(x, z)`. Use it in rules instead of `abs`."""
    x, y = vector.real, vector.imag
    return math.sqrt(x * x + y * y)


def dot(first: complex, second: complex) -> float:
    """This returns the dot product of two vectors, `first` and `second`, each a `complex(x, z)`."""
    return first.real * second.real + first.imag * second.imag


def dist(start: Sequence[float], end: Sequence[float]) -> float:
    """This replaces `math.dist`."""
    squared = 0.0
    for gap in map(operator.sub, start, end):
        squared += gap * gap
    return math.sqrt(squared)


def total(values: Iterable[T]) -> T:
    """This adds from left to right. `sum` did too until Python 3.12, and now rounds otherwise."""
    return reduce(operator.add, values, cast(T, 0))


def power(base: float, exponent: int) -> float:
    """This replaces `**`, for a whole exponent of 0 or more."""
    return math.prod([base] * exponent, start=1.0)


def sin(angle: float) -> float:
    """This returns the sine of `angle`, which is in radians.

    Use it in rules instead of `math.sin`: it gives the same bits on every platform.
    """
    angle = math.remainder(angle, math.tau)
    return angle * _polynomial(_SINE, -angle * angle)


def cos(angle: float) -> float:
    """This returns the cosine of `angle`, which is in radians.

    Use it in rules instead of `math.cos`: it gives the same bits on every platform.
    """
    return sin(math.pi / 2 - math.remainder(angle, math.tau))


def atan2(y: float, x: float) -> float:
    """This returns the angle of the vector (`x`, `y`) from the +x axis, in radians from -pi to pi.

    Use it in rules instead of `math.atan2`: it gives the same bits on every platform.
    """
    tangent = y / (abs(x) + hypot(x, y) or 1.0)  # of half the angle
    for _ in range(2):  # each pass halves it again, so that the series is short
        tangent /= 1 + hypot(1, tangent)
    angle = 8 * tangent * _polynomial(_ARCTANGENT, -tangent * tangent)
    return angle if x >= 0 else (math.pi if y >= 0 else -math.pi) - angle


def log(x: float) -> float:
    """This is the natural logarithm of a positive number."""
    fraction, exponent = math.frexp(x)
    if fraction < 0.7:  # the series is shortest near 1
        fraction, exponent = 2 * fraction, exponent - 1
    ratio = (fraction - 1) / (fraction + 1)
    return exponent * LOG_OF_2 + 2 * ratio * _polynomial(_ARCTANGENT, ratio * ratio)


def _polynomial(terms: list[float], x: float) -> float:
    value = 0.0
    for term in terms:
        value = value * x + term
    return value


class Random(random.Random):
    """This is an RNG for bots that gives the same numbers on every platform and version of Python.

    Create it as `Random(seed)`, with an integer such as `duel.seed + side`. Rules must use `world.chance`
    instead, because snapshots do not save this object.

    It is a `random.Random`, but only `random()`, which returns a number from 0 up to 1, and the methods
    listed here are stable between versions of Python.
    """

    gauss_next: float | None

    def uniform(self, a: float, b: float) -> float:
        """This returns a random float between `a` and `b`."""
        return a + (b - a) * self.random()

    def randint(self, a: int, b: int) -> int:
        """This returns a random integer from `a` to `b`, both included. It raises ValueError if `b < a`."""
        if b < a:
            raise ValueError(f"there is no integer from {a} to {b}")
        count = b - a + 1
        while (drawn := self.getrandbits(count.bit_length())) >= count:
            pass
        return a + drawn

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        """This returns a random item of the sequence `seq`. It raises ValueError if that is empty."""
        return seq[self.randint(0, len(seq) - 1)]

    def weighted_choice(self, options: Sequence[T], weights: Sequence[float]) -> T:
        """This returns one of `options`, with a probability proportional to its entry in `weights`."""
        *bounds, whole = accumulate(weights)
        return options[bisect(bounds, self.random() * whole)]

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """This returns a normally distributed float, with mean `mu` and standard deviation `sigma`."""
        value, self.gauss_next = self.gauss_next, None  # Box-Muller makes two values at a time
        if value is None:
            angle, radius = math.tau * self.random(), math.sqrt(-2 * log(1 - self.random()))
            value, self.gauss_next = radius * cos(angle), radius * sin(angle)
        return mu + value * sigma

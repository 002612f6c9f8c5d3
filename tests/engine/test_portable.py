"""The portable maths agrees with the standard library, to within rounding."""

import math
import random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.engine import portable

numbers = st.integers(-(10**9), 10**9).map(lambda millionths: millionths / 10**6)


def near(value):
    return pytest.approx(value, rel=1e-14, abs=1e-13)


@given(numbers)
@example(math.pi)
def test_sine_and_cosine(angle):
    assert (portable.sin(angle), portable.cos(angle)) == near((math.sin(angle), math.cos(angle)))


@given(numbers, numbers)
@example(0.0, 0.0)
@example(0.0, -1.0)
@example(-1.0, 0.0)
@example(-1.0, -1.0)
def test_the_angle_and_the_length_of_a_vector(y, x):
    assert portable.atan2(y, x) == near(math.atan2(y, x))
    assert portable.hypot(x, y) == portable.length(complex(x, y)) == near(math.hypot(x, y))
    assert portable.dist((x, y, 1), (y, 2, x)) == near(math.dist((x, y, 1), (y, 2, x)))


@given(st.floats(1e-300, 1e300) | st.floats(0.5, 2))
def test_the_logarithm(x):
    assert portable.log(x) == near(math.log(x))


def test_the_logarithm_of_one_is_exact_so_that_gauss_takes_no_negative_root():
    assert portable.log(1.0) == 0


def test_a_power():
    assert [portable.power(1.5, exponent) for exponent in range(4)] == [1, 1.5, 2.25, 3.375]


def test_a_total_rounds_after_each_term():
    assert portable.total([1e16, 1.0, -1e16]) == 0
    assert portable.total([]) == 0


def test_the_rng_draws_what_the_standard_one_does():
    own, standard = portable.Random(7), random.Random(7)
    options, weights = "abcd", [0.1, 0.0, 2.0, 0.7]
    for most in range(500):
        assert own.gauss(3, 2) == near(standard.gauss(3, 2))
        assert own.randint(-1, most) == standard.randint(-1, most)
        assert own.uniform(0.4, most) == standard.uniform(0.4, most)
        assert own.choice(options) == standard.choice(options)
        assert [own.weighted_choice(options, weights)] == standard.choices(options, weights)


def test_the_rng_refuses_an_empty_range():
    with pytest.raises(ValueError, match="no integer from 1 to 0"):
        portable.Random(7).randint(1, 0)

import pytest

from game.engine.clock import FixedStep


@pytest.mark.parametrize("rate", [4.5, 10, 30, 59.94, 144, 1000])
def test_a_minute_is_6000_ticks_at_any_frame_rate(rate):
    clock, total = FixedStep(100, now=50.0), 0
    for now in [50 + frame / rate for frame in range(int(60 * rate))] + [110.001]:
        clock.skip_stall(now)
        total += clock.advance(now)
    assert total == 6000


def test_blend_is_the_share_of_a_tick_gone_by():
    clock = FixedStep(100, now=0.0)
    assert clock.advance(0.0325) == 3
    assert clock.blend == pytest.approx(0.25)


def test_a_stall_is_dropped_not_caught_up():
    clock = FixedStep(100, now=0.0)
    clock.skip_stall(8.0)
    assert clock.advance(8.0) <= 5
    assert clock.advance(8.02) == 2


def test_the_past_makes_no_ticks():
    clock = FixedStep(100, now=0.0)
    assert [clock.advance(0.055), clock.advance(0.01), clock.advance(0.065)] == [5, 0, 1]

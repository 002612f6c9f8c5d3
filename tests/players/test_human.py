import pytest

from game import Intent
from game.content.settings import Settings
from game.ui.inputs import KeyEvent
from game.ui.seats import Seats


def holding(*keys):
    seats = Seats()
    for key in keys:
        seats.press(KeyEvent(0.0, key, True), Settings())
    return seats


def intent(side, *keys):
    return holding(*keys).humans[side].next_intent()


@pytest.mark.parametrize(("side", "keys"), [(0, "w a s d"), (1, "up left down right")])
def test_movement_keys(side, keys):
    assert [intent(side, key).move for key in keys.split()] == [(0, -1), (-1, 0), (0, 1), (1, 0)]


@pytest.mark.parametrize(("side", "keys"), [(0, "j k l u"), (1, "1 2 3 4"), (1, "num_1 num_2 num_3 num_4")])
def test_attack_keys(side, keys):
    assert [intent(side, key).attack for key in keys.split()] == ["attack1", "attack2", "attack3", "skill"]


def test_the_rivals_keys_do_nothing():
    assert intent(0, "up", "1") == Intent()


def test_opposite_keys_cancel_and_diagonals_are_no_faster():
    assert intent(0, "a", "d", "w").move == (0, -1)
    assert intent(0, "w", "d").move == pytest.approx((0.5**0.5, -(0.5**0.5)))


def test_one_press_is_one_attack_or_dash_but_a_guard_is_held():
    human = holding("j", "i", "o").humans[0]
    assert [human.next_intent(), human.next_intent()] == [
        Intent((0, 0), "attack1", True, True),
        Intent(guard=True),
    ]


def test_a_press_and_release_between_two_ticks_counts():
    seats = holding("k", "d")
    seats.release("k", None)
    seats.release("d", None)
    assert [seats.humans[0].next_intent() for _ in range(2)] == [Intent((1, 0), "attack2"), Intent()]


def test_a_person_alone_can_use_either_set_of_keys():
    assert holding("right", "j").either.next_intent() == Intent((1, 0), "attack1")

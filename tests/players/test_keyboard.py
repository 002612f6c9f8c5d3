import pytest

from game import Intent
from game.content.controls import default_controls
from game.players.keyboard import KeyboardPlayer


def holding(side, *keys):
    player = KeyboardPlayer(getattr(default_controls(), side))
    for key in keys:
        player.press(key)
    return player


@pytest.mark.parametrize(("side", "keys"), [("p1", "w a s d"), ("p2", "up left down right")])
def test_movement_keys(side, keys):
    assert [holding(side, key).next_intent().move for key in keys.split()] == [
        (0, -1),
        (-1, 0),
        (0, 1),
        (1, 0),
    ]


@pytest.mark.parametrize(
    ("side", "keys"), [("p1", "j k l u"), ("p2", "1 2 3 4"), ("p2", "num_1 num_2 num_3 num_4")]
)
def test_attack_keys(side, keys):
    attacks = [holding(side, key).next_intent().attack for key in keys.split()]
    assert attacks == ["attack1", "attack2", "attack3", "skill"]


def test_the_rivals_keys_do_nothing():
    assert holding("p1", "up", "1").next_intent() == Intent()


def test_opposite_keys_cancel_and_diagonals_are_no_faster():
    assert holding("p1", "a", "d", "w").next_intent().move == (0, -1)
    assert holding("p1", "w", "d").next_intent().move == pytest.approx((0.5**0.5, -(0.5**0.5)))


def test_one_press_is_one_attack_however_long_it_is_held():
    player = holding("p1", "j")
    assert [player.next_intent().attack for _ in range(3)] == ["attack1", None, None]


def test_a_press_and_release_between_two_ticks_counts():
    player = holding("p1", "k", "d")
    player.release("k")
    player.release("d")
    assert [player.next_intent(), player.next_intent()] == [Intent((1, 0), "attack2"), Intent()]

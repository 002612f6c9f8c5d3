"""The duel's figures as the design gives them, written apart from the game's data. Times are in ticks."""

from typing import NamedTuple

import pytest


class Attack(NamedTuple):
    name: str
    lasts: int
    first: int
    last: int
    damage: float
    reach: float
    radius: float
    push: float
    cooldown: int
    stun: int


ATTACKS = [
    Attack("attack1", 18, 6, 11, 8, 1.55, 0.95, 0.25, 18, 20),
    Attack("attack2", 27, 10, 16, 12, 1.9, 1.05, 0.38, 32, 22),
    Attack("attack3", 38, 15, 23, 18, 2.15, 1.2, 0.58, 58, 24),
    Attack("skill", 58, 16, 32, 22, 2.75, 1.55, 0.8, 370, 28),
]
BY_NAME = {attack.name: attack for attack in ATTACKS}

each_attack = pytest.mark.parametrize("attack", ATTACKS, ids=BY_NAME)

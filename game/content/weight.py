"""How heavy blows and knockouts look: `data/weight.toml`. Nothing here decides a match."""

from functools import cache

from game.content.effects import BurstStyle
from game.content.figures import Seconds
from game.content.poses import KeyPose
from game.engine.data import Amount, Positive, Record, load


class BlowStyle(Record, frozen=True):
    heaviest: Positive
    hold: Seconds
    shiver: Amount
    kick: Amount


class KnockoutStyle(Record, frozen=True):
    hold: Seconds
    slow_for: Seconds
    speed: Positive
    flight: Amount
    height: Amount
    dust: BurstStyle


class WeightStyle(Record, frozen=True):
    blow: BlowStyle
    knockout: KnockoutStyle
    braced: KeyPose
    winded: KeyPose


@cache
def weight_style() -> WeightStyle:
    return load("weight.toml", WeightStyle)

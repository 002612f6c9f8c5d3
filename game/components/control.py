"""This module has a player's input to a fighter."""

import math

import msgspec

from game.content.figures import MOVE_NAMES, MoveName
from game.engine.component import Component


class Intent(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An intent is one player's input for one tick. Keys, pads, bots and recordings all produce it.

    - `move`: the direction to walk, as (x, z). A vector longer than 1 is scaled down to 1.
    - `attack`: the key pressed on this tick ("attack1", "attack2", "attack3" or "skill"), or None.
    - `guard`: whether the guard key is held.
    - `dash`: whether the dash key is pressed on this tick.

    `guard` and `dash` work only under rules that have them, such as versus. An unknown attack or a number
    that is not finite raises ValueError.
    """

    move: tuple[float, float] = (0.0, 0.0)
    attack: MoveName | None = None
    guard: bool = False
    dash: bool = False

    def __post_init__(self) -> None:
        if self.attack is not None and self.attack not in MOVE_NAMES:
            raise ValueError(f"unknown attack {self.attack!r}: use {', '.join(MOVE_NAMES)} or None")
        if type(self.guard) is not bool or type(self.dash) is not bool:
            raise ValueError(f"guard and dash must be True or False, not {self.guard!r} and {self.dash!r}")
        msgspec.structs.force_setattr(self, "move", _cut_to_unit_length(*finite_pair(self.move, "move")))


def finite_pair(pair: tuple[float, float], name: str) -> tuple[float, float]:
    """This returns a pair as two floats. It raises ValueError, naming the argument, if it cannot."""
    try:
        x, z = pair
        if math.isfinite(x) and math.isfinite(z):
            return float(x), float(z)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"{name} must be two finite numbers, not {pair!r}")


def _cut_to_unit_length(x: float, z: float) -> tuple[float, float]:
    # The slack leaves a move that was already cut as it is, so a recorded one reads back the same.
    if x * x + z * z <= 1 + 1e-12:
        return x, z
    largest = max(abs(x), abs(z))  # dividing first keeps the squares of huge numbers finite
    x, z = x / largest, z / largest
    length = math.sqrt(x * x + z * z)
    return x / length, z / length


IDLE = Intent()
"""This is the `Intent` of a player who presses nothing."""


class Controller(Component):
    """This component holds a fighter's input.

    - `intent`: this tick's `Intent`. `InputSystem` consumes it and leaves `IDLE`, so a system that reads or
      replaces it must run before that one.
    - `buffered`: the key of an attack that was pressed early and is waiting to start, or None.
    - `buffer_left`: the ticks for which that attack still waits.
    """

    intent: Intent = IDLE
    buffered: str | None = None
    buffer_left: int = 0

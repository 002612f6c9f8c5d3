"""What a player asks of a fighter."""

import math

import msgspec

from game.content.figures import MOVE_NAMES, MoveName
from game.engine.component import Component


class Intent(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One player's input for one tick. People, recordings and tests all hand in this.

    `move` is (x, z), cut to length 1. `attack` and `dash` are presses on this tick, and `guard` is held;
    the last two count only under the versus rules.
    Raises ValueError for an unknown attack or a number that is not finite.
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
    """Two plain floats. Raises ValueError, naming the argument, for anything else."""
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


class Controller(Component):
    """This tick's intent, and an attack pressed early that waits its turn."""

    intent: Intent = IDLE
    buffered: MoveName | None = None
    buffer_left: int = 0

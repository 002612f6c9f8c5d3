"""What training measures. Times are in ticks."""

from game.content.figures import MoveName
from game.engine.component import Component


class FrameData(Component):
    """A fighter's latest attack and combo.

    `advantage` is how much sooner than its victim it can act after the attack lands; None if it has not.
    """

    cosmetic = True

    move: MoveName | None = None
    start_up: int = 0
    active: int = 0
    recovery: int = 0
    advantage: int | None = None
    combo: int = 0
    combo_damage: float = 0.0

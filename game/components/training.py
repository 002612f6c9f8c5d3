"""This module has what training mode measures. Times are in ticks."""

from game.engine.component import Component


class FrameData(Component):
    """This component describes a fighter's latest attack and combo.

    `advantage` is how many ticks sooner than its victim the fighter can act, or None if the attack missed.
    """

    cosmetic = True

    move: str | None = None
    start_up: int = 0
    active: int = 0
    recovery: int = 0
    advantage: int | None = None
    combo: int = 0
    combo_damage: float = 0.0

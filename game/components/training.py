"""This module has what training mode measures. Times are in ticks."""

from game.engine.component import Component


class FrameData(Component):
    """This component describes a fighter's latest attack, with all its parts, and its latest combo.

    - `advantage`: how many ticks sooner than its victim the fighter can act, or None if the attack missed.
    - `on_hit`, `on_block`: the same for each outcome, or None where it is impossible or not yet known.
    - `age`: the ticks since the attack started, without hit-stops.
    - `gap`: the ticks for which the victim could act during the latest combo; 0 if that was true.
    - `victim_free_for`: the ticks for which the victim has been able to act since the latest hit.
    - `victim_stun`: the victim's stun on the previous tick.
    """

    cosmetic = True

    move: str | None = None
    start_up: int = 0
    active: int = 0
    recovery: int = 0
    advantage: int | None = None
    combo: int = 0
    combo_damage: float = 0.0
    on_hit: int | None = None
    on_block: int | None = None
    age: int = 0
    gap: int = 0
    victim_free_for: int = 0
    victim_stun: int = 0


class Refill(Component):
    """This component has a fighter's HP on the previous tick, and the ticks left before it is refilled."""

    hp: float = 0.0
    ticks_left: int = 0


class AuraFloor(Component):
    """Under the pro rules, a fighter's aura returns to at least this `share` between exchanges."""

    share: float = 0.0

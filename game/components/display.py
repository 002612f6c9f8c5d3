"""Data that is only there to be shown. Snapshots keep it; checksums leave it out."""

from game.engine.component import Component


class Aura(Component):
    """How much brighter than at rest a fighter's rings and core are."""

    cosmetic = True

    glow: float = 0.0


class Burst(Component):
    """Rings that spread from a point, with sparks. They stand across the blow, or lie on the floor."""

    cosmetic = True

    at: tuple[float, float, float]
    axis: tuple[float, float, float]
    colour: str
    rings: int
    sparks: int
    size: float
    length: int
    age: int = 0


class Meter(Component):
    """One fighter's panel. `bar` eases toward the share of HP left, and `trail` follows it later."""

    cosmetic = True

    hp: str = ""
    bar: float = 1.0
    trail: float = 1.0
    status: str = ""
    skill_charge: float = 1.0


class Hud(Component):
    """The clock, and the lines of the result card, which are none during the fight."""

    cosmetic = True

    clock: str = ""
    card: tuple[str, ...] = ()

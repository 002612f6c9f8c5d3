"""These components are only shown. Snapshots keep them, and checksums leave them out."""

from game.engine.component import Component


class Aura(Component):
    """`glow` is the extra brightness of a fighter's rings and core."""

    cosmetic = True

    glow: float = 0.0


class Burst(Component):
    """A burst is sparks and rings that spread from a point. The rings are perpendicular to `axis`."""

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
    """A meter is one fighter's HUD panel. `bar` eases toward the fraction of HP left, and `trail` follows."""

    cosmetic = True

    hp: str = ""
    bar: float = 1.0
    trail: float = 1.0
    status: str = ""
    skill_charge: float = 1.0


class Hud(Component):
    """This holds the clock's text, and the lines of the result card, which is empty during the fight."""

    cosmetic = True

    clock: str = ""
    card: tuple[str, ...] = ()

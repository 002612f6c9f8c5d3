"""These are the dive's components and events. Positions are px, and speeds are px per second."""

from typing import Literal

from game.engine.component import Component, Event

Happening = Literal["breath", "find", "crack", "struck", "shatter", "sprint", "warning", "choke", "loaded"]


class Position(Component):
    x: float
    depth: float


class Diver(Component):
    """`across` and `down` are the diver's own speed, apart from any current."""

    across: float = 0.0
    down: float = 0.0
    sprinting: bool = False
    stretch: int = 0
    """Which stretch of the cave the diver was last in."""
    carried: tuple[str, ...] = ()


class Vitals(Component):
    hp: float
    max_hp: float
    oxygen: float
    """In ticks of calm breathing."""


class AirPocket(Component):
    pass


class Find(Component):
    name: str


class Stalactite(Component):
    loose: bool
    age: int = 0
    """Ticks since it was disturbed, or 0."""


class Happened(Event, frozen=True):
    what: Happening
    x: float
    depth: float

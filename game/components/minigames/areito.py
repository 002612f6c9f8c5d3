"""How the dance is going."""

from game.engine.component import Component, Event


class Marks(Component):
    """`percent` is of all that was asked or pressed so far."""

    percent: int = 100
    multiplier: int = 1


class MultiplierRose(Event, frozen=True):
    multiplier: int

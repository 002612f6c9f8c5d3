"""These components are the magnetometer, and the signal that it must match."""

from game.content.minigames.calibracion import DialName, Wave
from game.engine.component import Component, Event


class Magnetometer(Component):
    wave: Wave = {}
    dial: DialName = "frequency"
    """The one in the player's hand."""
    held_for: int = 0


class Reference(Component):
    """`drift` is the direction in which the signal's phase moves, on the stages where it does."""

    wave: Wave = {}
    drift: int = 1


class Lock(Component):
    """`ticks` grows while the waves match, and drains while they do not."""

    ticks: int = 0
    is_matching: bool = False


class DialChosen(Event, frozen=True):
    pass


class DialTurned(Event, frozen=True):
    pass


class DialStuck(Event, frozen=True):
    """This event says that a dial is at the end of its range."""


class MatchChanged(Event, frozen=True):
    is_matching: bool

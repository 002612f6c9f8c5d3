"""This module has the score of the dance."""

from game.engine.component import Component, Event


class Marks(Component):
    """`percent` is the accuracy over all the notes and stray presses so far."""

    percent: int = 100
    multiplier: int = 1


class MultiplierRose(Event, frozen=True):
    multiplier: int

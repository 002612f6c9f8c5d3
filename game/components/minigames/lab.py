"""These components are the stages and the clock of an exercise in the robotics lab."""

from game.engine.component import Component, Event


class Progress(Component):
    """`age` counts the ticks since the stage began, or since it was `cleared`."""

    allowance: float
    """The share of the usual time that this player gets."""
    stage: int = 0
    ticks_left: int = 0
    age: int = 0
    cleared: bool = False


class StageBegan(Event, frozen=True):
    pass


class StageCleared(Event, frozen=True):
    bonus: int = 0


class LastSeconds(Event, frozen=True):
    left: int


class TimeRanOut(Event, frozen=True):
    pass

"""These components describe arrows that rise to a mark, and the player's hits on them."""

from typing import Literal

from game.content.minigames.arrows import Timing, Way
from game.content.story_controls import story_ticks
from game.engine.component import Component, Event

Grade = Literal["perfect", "good", "miss"]


class Arrow(Component):
    """An arrow is on the mark at the tick `due`. The other fields are its `Timing`. Spawn arrows in order."""

    way: Way
    due: int
    rise: int
    perfect: int
    good: int
    reach: int

    @classmethod
    def of(cls, way: Way, due: int, timing: Timing) -> "Arrow":
        return cls(way, due, *map(story_ticks, (timing.rise, timing.perfect, timing.good, timing.reach)))


class Tally(Component):
    """`strays` are presses that met no arrow."""

    perfect: int = 0
    good: int = 0
    missed: int = 0
    strays: int = 0
    combo: int = 0
    best_combo: int = 0

    @property
    def arrows(self) -> int:
        return self.perfect + self.good + self.missed


class Judged(Event, frozen=True):
    """`late` is in ticks, and negative for a press that came early."""

    way: Way
    grade: Grade
    late: int = 0
    stray: bool = False

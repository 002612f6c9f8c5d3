"""Quality `auto`: holds the frame rate by changing the level and the render scale, and seldom.

It is told how long frames take, and reads no clock.
"""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from game.render.quality import HIGH, LOW, LOW_WITH_FINS, MEDIUM, Level

WINDOW = 0.75  # seconds of frames to a verdict; their median, so that a hiccup counts for nothing
FEWEST_FRAMES = 5
SMOOTH, PLAYABLE = 1 / 50, 1 / 30  # seconds a frame, past which the level drops, and then the scale
WORTH_IT = 0.88  # a step down must bring frames to this share of their time, or it is taken back
HEADROOM = 0.8
CALM_VERDICTS = 4  # in a row, before a step up
SLOW_VERDICTS = 3  # in a row, before the picture is blurred; other work, such as making music, passes
FIRST_BAN = 20.0  # seconds for which a step that failed is not tried again; it doubles each time


class Rung(NamedTuple):
    """`cost` is roughly how many times longer its frames take than those of the rung below."""

    level: Level
    scale: float
    cost: float


WITH_GPU = (
    Rung(LOW, 0.5, 1),
    Rung(LOW, 0.7, 1.7),
    Rung(LOW_WITH_FINS, 1, 1.8),
    Rung(MEDIUM, 1, 1.6),
    Rung(HIGH, 1, 2.5),
)
# Stretching a picture costs a software renderer so much that only small scales pay.
WITHOUT_GPU = (
    Rung(LOW, 0.35, 1),
    Rung(LOW, 0.5, 1.2),
    Rung(LOW, 1, 1.15),
    Rung(LOW_WITH_FINS, 1, 1.15),
    Rung(MEDIUM, 1, 1.4),
)


class Governor:
    def __init__(self, ladder: Sequence[Rung], start: int) -> None:
        self._ladder, self._place = ladder, start
        self._frames: list[tuple[float, float]] = []
        self._seconds = 0.0
        self._calm = self._slow = 0
        self._before_stepping_down: float | None = None
        self._bans: dict[int, tuple[float, float]] = {}  # a rung: until when, and for how long

    @classmethod
    def for_machine(cls, *, has_gpu: bool) -> "Governor":
        return cls(WITH_GPU, start=4) if has_gpu else cls(WITHOUT_GPU, start=2)

    @property
    def rung(self) -> Rung:
        return self._ladder[self._place]

    def watch(self, frame: float, work: float) -> None:
        """After each frame: the seconds since the last, and how many of them were not spent waiting."""
        self._seconds += frame
        self._frames.append((frame, work))
        if len(self._frames) >= FEWEST_FRAMES and sum(frame for frame, _ in self._frames) >= WINDOW:
            frames, works = zip(*self._frames, strict=True)
            self._frames = []
            self._judge(statistics.median(frames), statistics.median(works))

    def _judge(self, frame: float, work: float) -> None:
        before, self._before_stepping_down = self._before_stepping_down, None
        below, above = self._place - 1, self._place + 1
        self._calm = self._calm + 1 if self._has_room_for(above, work) else 0
        self._slow = self._slow + 1 if frame > self._limit_of(self._place) else 0
        is_too_slow = self._slow >= (SLOW_VERDICTS if self._ladder[below].scale < 1 == self.rung.scale else 1)
        if before is not None and work > WORTH_IT * before:  # something else than pixels is slow
            self._leave_for(above)
        elif is_too_slow and self._is_open(below):
            self._before_stepping_down = work
            self._leave_for(below)
        elif self._calm >= CALM_VERDICTS and self._is_open(above):
            self._place, self._calm = above, 0

    def _limit_of(self, place: int) -> float:
        """A sharp picture is worth more than the last few frames a second."""
        return PLAYABLE if self._ladder[place].level == LOW or self._ladder[place - 1].scale < 1 else SMOOTH

    def _has_room_for(self, place: int, work: float) -> bool:
        return place < len(self._ladder) and work * self._ladder[place].cost < HEADROOM * self._limit_of(
            place
        )

    def _is_open(self, place: int) -> bool:
        return place >= 0 and self._seconds >= self._bans.get(place, (0.0, 0.0))[0]

    def _leave_for(self, place: int) -> None:
        length = 2 * self._bans[self._place][1] if self._place in self._bans else FIRST_BAN
        self._bans[self._place] = (self._seconds + length, length)
        self._place, self._calm, self._slow = place, 0, 0

"""The steps of the lessons: `data/lesson.toml`."""

from functools import cache
from typing import Literal

from game.content.figures import MoveName
from game.engine.data import Amount, Count, Record, Share, load

Habit = Literal["stands", "guards", "guards_after_hit", "breaks_throws", "kicks", "chains", "throws"]
"""What the dummy does."""
Deed = Literal[
    "attack1", "attack2", "attack3", "skill", "throw", "burst",
    "counter", "punish", "bounce", "guard_break",
    "block", "dash", "dodge", "throw_break", "aura",
    "cast", "avoid", "armour", "decoy", "heal", "sting",
]  # fmt: skip
"""Something that Player 1 brings about. `data/trials.toml` explains each."""


class Step(Record, frozen=True):
    text: str
    keys: tuple[str, ...]
    walk: Amount = 0.0
    combo: Count = 0
    attack: MoveName | None = None
    deed: Deed | None = None
    times: Count = 1
    dummy: Habit = "stands"
    aura: Share = 0.0


class LessonFile(Record, frozen=True):
    steps: list[Step]
    pro: dict[str, list[Step]] = {}


@cache
def lesson_steps() -> list[Step]:
    return load("lesson.toml", LessonFile).steps


@cache
def pro_lessons() -> dict[str, list[Step]]:
    return load("lesson.toml", LessonFile).pro

"""The steps of the guided lesson: `data/lesson.toml`."""

from functools import cache

from game.content.figures import MoveName
from game.engine.data import Amount, Count, Record, load


class Step(Record, frozen=True):
    text: str
    keys: tuple[str, ...]
    walk: Amount = 0.0
    combo: Count = 0
    attack: MoveName | None = None


class LessonFile(Record, frozen=True):
    steps: list[Step]


@cache
def lesson_steps() -> list[Step]:
    return load("lesson.toml", LessonFile).steps

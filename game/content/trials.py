"""The combo trials: `data/trials/CLASS.toml`, and `data/trials.toml` for a class that has none."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from game.content.lesson import Deed, Habit
from game.engine.data import DATA_FOLDER, Positive, Record, load

Together = Annotated[tuple[Deed, ...], Meta(min_length=1)]


class Trial(Record, frozen=True):
    steps: Annotated[list[Deed | Together], Meta(min_length=1, max_length=8)]
    dummy: Habit = "stands"
    apart: Positive = 2.4
    ropes: bool = False
    aura: bool = False

    @property
    def goals(self) -> list[tuple[Deed, ...]]:
        """Each step, as the deeds that must happen together."""
        return [(step,) if isinstance(step, str) else step for step in self.steps]


class TrialsFile(Record, frozen=True):
    trials: Annotated[list[Trial], Meta(min_length=3, max_length=3)]
    dummy_class: str = ""


@cache
def trials_of(fighter_class: str) -> list[Trial]:
    own = DATA_FOLDER / "trials" / f"{fighter_class}.toml"
    return load(own if own.exists() else "trials.toml", TrialsFile).trials


@cache
def dummy_class() -> str:
    return load("trials.toml", TrialsFile).dummy_class

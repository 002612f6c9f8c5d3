"""The arcade's rivals, difficulties and scoring: `data/arcade.toml`, which explains each field."""

from functools import cache
from typing import Annotated, Literal

import msgspec

from game.content.body import Part
from game.content.figures import MoveName
from game.content.rivals import Level, Rung, Style
from game.engine.data import Amount, Count, HexColour, Positive, Record, load

USUAL_DIFFICULTY = "normal"

Cue = Literal["time", "near", "far", "off_centre", "hit", "attacked", "rival_missed", "skill_ready"]
Footwork = Literal["advance", "retreat", "circle", "centre", "pause"]
Step = MoveName | Literal["copy"] | tuple[Footwork, Positive]
Points = Annotated[int, msgspec.Meta(ge=0, le=100_000)]


class Habit(Record, frozen=True):
    when: Cue
    does: Annotated[list[Step], msgspec.Meta(min_length=1)]
    every: Annotated[int, msgspec.Meta(ge=1)] = 1
    cooldown: Amount = 0.0


class Rival(Record, frozen=True):
    id: str
    fighter_class: str
    arena: str
    body: HexColour
    accent: HexColour
    style: Style
    habit: Habit
    build: tuple[Positive, Positive] = (1.0, 1.0)
    costume: list[Part] = []


class Difficulty(Record, frozen=True):
    levels: list[Level]
    continues: Count
    multiplier: Count


class Scoring(Record, frozen=True):
    victory: Points
    victory_per_rung: Points
    health: Points
    time: Points
    perfect: Points
    combo_per_hit: Points
    longest_combo: Count
    spare_continue: Points


class Arcade(Record, frozen=True):
    difficulties: dict[str, Difficulty]
    scoring: Scoring
    ladder: Annotated[list[Rival], msgspec.Meta(min_length=1)]

    def __post_init__(self) -> None:
        if USUAL_DIFFICULTY not in self.difficulties:
            raise ValueError(f"`difficulties` needs `{USUAL_DIFFICULTY}`")
        for name, difficulty in self.difficulties.items():
            if len(difficulty.levels) != len(self.ladder):
                raise ValueError(
                    f"`difficulties.{name}.levels` needs one for each of {len(self.ladder)} rivals"
                )

    def rival(self, id: str | None) -> Rival | None:
        return next((rival for rival in self.ladder if rival.id == id), None)

    def rungs(self) -> list[Rung]:
        """The ladder at the usual difficulty, in the form that 0.1 gave it."""
        usual = self.difficulties[USUAL_DIFFICULTY]
        return [
            Rung(rival.id, level, rival.fighter_class, rival.body, rival.accent, rival.style)
            for level, rival in zip(usual.levels, self.ladder, strict=True)
        ]


@cache
def arcade() -> Arcade:
    return load("arcade.toml", Arcade)

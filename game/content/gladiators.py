"""The figures that every class shares (`data/coliseum.toml`), and those that each class has."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from game.content.figures import Move
from game.engine.data import Amount, Number, Positive, Record, Share, load

FRAME_RATE = 60  # the coliseum's ticks a second; a "frame" is this long in every mode

Frames = Annotated[int, Meta(ge=1, le=3600)]


class Levels(Record, frozen=True):
    first_xp: Positive
    xp_growth: Positive
    hp_growth: Positive
    highest: Annotated[int, Meta(ge=1, le=100)]


class Limits(Record, frozen=True):
    chance: Share
    reduction: Share
    cooldown: Amount


class Floor(Record, frozen=True):
    width: Positive
    depth: Positive
    holds: Positive


class Combat(Record, frozen=True):
    radius: Positive
    damage: Amount
    damage_a_level: Amount
    cooldown: Frames
    recoil: Amount
    push_lasts: Positive
    looks_every: Frames
    wander: Share


class Drain(Record, frozen=True):
    starts: Amount
    rises: Positive


class ClassDuel(Record, frozen=True, omit_defaults=True):
    px_a_unit: Positive
    damage_a_level: Amount
    speeds: tuple[Positive, Positive]
    mapped_to: tuple[Positive, Positive]
    fastest: Positive
    keeps_levels: bool = False
    """Whether levels and XP carry from round to round."""

    def __post_init__(self) -> None:
        if self.speeds[0] >= self.speeds[1]:
            raise ValueError("`speeds` must rise")


class SharedFigures(Record, frozen=True):
    levels: Levels
    limits: Limits
    floor: Floor
    combat: Combat
    drain: Drain
    duel: ClassDuel
    most_gladiators: Annotated[int, Meta(ge=2)]


class ClassFigures(Record, frozen=True, omit_defaults=True):
    """`speed` is in px a frame. `ability` is checked against the schema of the class's ability.

    With `uses_skill`, its Skill takes the ability's place, and `power` is a factor on all its strikes.
    """

    hp: Positive
    speed: Amount
    ability: dict[str, Number]
    moves: dict[str, Move] = {}
    uses_skill: bool = False
    power: Positive = 1.0


class RosterTuning(Record, frozen=True):
    """This holds all the tuning of a fight between classes, for a recording to carry."""

    shared: SharedFigures
    classes: dict[str, ClassFigures]


@cache
def shared_figures() -> SharedFigures:
    return load("coliseum.toml", SharedFigures)


Kit = RosterTuning  # its name in 0.1

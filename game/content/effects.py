"""How hits and auras look: `data/effects.toml`. Nothing here decides a match."""

from functools import cache

from game.content.figures import Duration, require_every_move
from game.engine.data import Amount, Count, HexColour, Positive, Record, load


class BurstStyle(Record, frozen=True):
    rings: Count
    sparks: Count
    size: Positive
    lasts: Duration
    colour: HexColour | None = None


class Bursts(Record, frozen=True):
    combo_from: Count
    hit: BurstStyle
    combo: BurstStyle
    skill: BurstStyle
    release: BurstStyle
    block: BurstStyle


class AuraStyle(Record, frozen=True):
    attack: Amount
    skill: Amount
    impact: Amount
    combo_step: Amount
    fade: Positive


class MoveStyle(Record, frozen=True):
    colour: HexColour
    height: Amount


class Effects(Record, frozen=True):
    moves: dict[str, MoveStyle]
    bursts: Bursts
    aura: AuraStyle

    def __post_init__(self) -> None:
        require_every_move("moves", self.moves)


@cache
def effects() -> Effects:
    return load("effects.toml", Effects)

"""How the ring looks: `data/arena.toml`."""

from functools import cache

from game.engine.data import Amount, Count, HexColour, Number, Positive, Record, load


class Lamp(Record, frozen=True):
    colour: HexColour
    strength: Amount


class Air(Record, frozen=True):
    background: HexColour
    fog_from: Amount
    fog_until: Positive
    key_direction: tuple[Number, Positive, Number]
    key: Lamp
    sky: Lamp

    def __post_init__(self) -> None:
        if self.fog_from >= self.fog_until:
            raise ValueError("`fog_until` must be beyond `fog_from`")


class Drum(Record, frozen=True):
    colour: HexColour
    past_rim: Amount
    depth: Positive


class Disc(Record, frozen=True):
    colour: HexColour
    radius: Positive


class Rope(Record, frozen=True):
    colour: HexColour
    height: Positive


class Posts(Record, frozen=True):
    colour: HexColour
    light: HexColour
    count: Count
    past_rim: Amount
    size: tuple[Positive, Positive, Positive]


class Grid(Record, frozen=True):
    colour: HexColour
    cell: Positive


class Arena(Record, frozen=True):
    air: Air
    platform: Drum
    base: Drum
    disc: Disc
    ropes: list[Rope]
    pillars: Posts
    towers: Posts
    grid: Grid


@cache
def arena() -> Arena:
    return load("arena.toml", Arena)

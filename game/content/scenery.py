"""Low-poly sets (`data/sets/`) and the props that they are built from (`data/props/`). See docs/sets.md."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from game.content.arena import Air
from game.engine.data import (
    DATA_FOLDER,
    Amount,
    Count,
    HexColour,
    Number,
    Point,
    Positive,
    Record,
    Share,
    load,
    load_all,
    merged,
)
from game.engine.errors import DataError

Shape = Literal["block", "tube", "cone", "ball", "dome", "rock", "roof", "ramp", "leaf", "hoop", "arch"]
Spot = tuple[Number, Number]
"""x and z."""


def _check_bare(**fields: tuple[object, float]) -> None:
    """Each is a value and its least. msgspec crashes on bounds for a number that may also be a tuple."""
    for name, (value, least) in fields.items():
        if isinstance(value, float) and not least <= value <= 1e6:
            raise ValueError(f"`{name}` cannot be {value}")


class Scatter(Record, frozen=True):
    """Copies at random over an area round the piece's place, turned at random and sized within `vary`."""

    count: Count
    area: tuple[Amount, Amount]
    vary: Share = 0.25


class Light(Record, frozen=True):
    """A lamp, whose light is baked into what is round it. It shows as a flame or a halo of that size."""

    colour: HexColour
    strength: Amount = 4.0
    reach: Positive = 7.0
    flame: Amount = 0.0
    halo: Amount = 0.0


class Piece(Record, frozen=True):
    """A shape, a prop or a light. Shapes stand on `at`, and are a unit each way before `size`."""

    shape: Shape | None = None
    prop: str | None = None
    light: Light | None = None
    at: Point = (0.0, 0.0, 0.0)
    size: float | tuple[Positive, Positive, Positive] = 1.0
    turn: float | Point = 0.0
    to: Point | None = None
    colour: HexColour | None = None
    glow: Amount = 0.0
    opacity: Share = 1.0
    sway: Amount = 0.0
    taper: Amount = 1.0
    sides: Annotated[int, Meta(ge=3, le=32)] = 7
    ring: Count = 0
    row: tuple[Count, Number, Number, Number] | None = None
    mirror: bool = False
    scatter: Scatter | None = None
    grounded: bool = True
    solid: bool = False

    def __post_init__(self) -> None:
        if [self.shape, self.prop, self.light].count(None) != 2:
            raise ValueError("a piece needs exactly one of `shape`, `prop` and `light`")
        _check_bare(size=(self.size, 1e-6), turn=(self.turn, -1e6))


class Limb(Record, frozen=True):
    """Pieces that swing about a `pivot`, by so many degrees of yaw, pitch and roll. `phase` is in turns."""

    pieces: list[Piece]
    pivot: Point = (0.0, 0.0, 0.0)
    swing: Point = (0.0, 0.0, 0.0)
    rate: Amount = 1.0
    phase: Number = 0.0
    walks: bool = False
    """It swings only while its owner moves."""


class Prop(Record, frozen=True):
    """`blocks` is its footprint, a radius or a width and a depth, and `top` how high that stands."""

    pieces: list[Piece] = []
    limbs: list[Limb] = []
    colour: HexColour = "#ffffff"
    blocks: float | tuple[Positive, Positive] | None = None
    top: Positive = 99.0

    def __post_init__(self) -> None:
        _check_bare(blocks=(self.blocks, 1e-6))


class Mark(Record, frozen=True):
    """Paints or levels the ground within `radius` of a line, of one point, or of a `box` round that point."""

    line: Annotated[list[Spot], Meta(min_length=1)]
    radius: Amount = 0.0
    box: tuple[Amount, Amount] = (0.0, 0.0)
    soft: Positive = 0.8
    colour: HexColour | None = None
    height: Number | None = None
    rough: Amount = 0.0
    clear: bool = False
    """Nothing is scattered here."""


class Water(Record, frozen=True):
    level: Number
    shallow: HexColour
    deep: HexColour


class Ground(Record, frozen=True):
    size: tuple[Positive, Positive]
    colours: tuple[HexColour, HexColour]
    centre: Spot = (0.0, 0.0)
    cliff: HexColour = "#7a6a58"
    height: Number = 0.0
    rough: Amount = 0.0
    cell: Annotated[float, Meta(ge=0.2, le=10)] = 0.7
    marks: list[Mark] = []
    water: Water | None = None


class Set(Record, frozen=True):
    air: Air
    zenith: HexColour | None = None
    ground: Ground | None = None
    pieces: list[Piece] = []


@cache
def props() -> dict[str, Prop]:
    found = merged("props", load_all("props", dict[str, Prop]))
    for name in found:
        _check_prop(name, found, ())
    return found


@cache
def set_named(name: str) -> Set:
    """Raises DataError."""
    found = load(f"sets/{name}.toml", Set)
    _check_named(found.pieces, props(), f"{DATA_FOLDER / 'sets' / name}.toml")
    return found


def _check_prop(name: str, known: dict[str, Prop], within: tuple[str, ...]) -> None:
    source = f"{DATA_FOLDER / 'props'}: {name}"
    if name in within:
        raise DataError(f"{source}: is built from itself")
    pieces = [*known[name].pieces, *(piece for limb in known[name].limbs for piece in limb.pieces)]
    _check_named(pieces, known, source)
    for part in sorted({piece.prop for piece in pieces if piece.prop}):
        _check_prop(part, known, (*within, name))


def _check_named(pieces: Iterable[Piece], known: dict[str, Prop], source: str) -> None:
    for piece in pieces:
        if piece.prop and piece.prop not in known:
            raise DataError(f"{source}: there is no prop {piece.prop!r}")

"""Low-poly sets (`data/sets/`) and the props that they are built from (`data/props/`). See docs/sets.md."""

from collections.abc import Callable, Iterable, Mapping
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
from game.engine.errors import DataError, nearest

Shape = Literal["block", "tube", "cone", "ball", "dome", "rock", "roof", "ramp", "leaf", "hoop", "arch"]
Spot = tuple[Number, Number]
"""x and z."""
Colours = Annotated[tuple[HexColour, ...], Meta(min_length=1)]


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
    arc: tuple[Number, Number] | None = None
    colours: tuple[HexColour, ...] = ()
    gaps: Share = 0.0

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


class Paving(Record, frozen=True):
    """Rings of flat stones round the origin, from the end of the last paving out to the radius `until`."""

    until: Annotated[float, Meta(gt=0, le=40)]
    colours: Colours
    stone: Annotated[float, Meta(ge=0.3, le=40)] = 1.0
    joints: Share = 0.0
    rough: Share = 0.0
    height: Number = 0.0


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
    paving: list[Paving] = []

    def __post_init__(self) -> None:
        if (radii := [each.until for each in self.paving]) != sorted(set(radii)):
            raise ValueError("each `paving` must reach farther than the one before it")


class Gloom(Record, frozen=True):
    """It tints daylight more and more between two distances from the origin, and leaves lamplight alone."""

    colour: HexColour
    start: Amount
    until: Positive


class Creature(Record, frozen=True):
    """A prop whose limbs move. With a `circle`, it goes round `at` at that radius, once in `lap` seconds."""

    prop: str
    at: Point
    size: Positive = 1.0
    turn: Number = 0.0
    colour: HexColour | None = None
    circle: Number = 0.0
    lap: Positive = 10.0
    bob: Amount = 0.0


class Particles(Record, frozen=True):
    """Lights that appear in a box of `area` round `at`, move by `drift` in `lasts` seconds, and fade."""

    colour: HexColour
    at: Point
    kind: Literal["mote", "streak", "ripple", "ray"] = "mote"
    count: Count = 10
    area: tuple[Amount, Amount, Amount] = (0.0, 0.0, 0.0)
    drift: Point = (0.0, 0.0, 0.0)
    lasts: Positive = 4.0
    size: Positive = 0.12
    glow: Amount = 1.0


class Set(Record, frozen=True):
    air: Air
    zenith: HexColour | None = None
    ground: Ground | None = None
    pieces: list[Piece] = []
    gloom: Gloom | None = None
    onlookers: list[Piece] = []
    creatures: list[Creature] = []
    particles: list[Particles] = []


Catalogue = Callable[[], Mapping[str, Prop]]
"""It returns the props that may be named: `props`, or a mod's with those. Caches take it as a key."""


@cache
def props() -> dict[str, Prop]:
    found = merged("props", load_all("props", dict[str, Prop]))
    for name in found:
        check_prop(name, found, DATA_FOLDER / "props")
    return found


@cache
def set_named(name: str) -> Set:
    """Raises DataError."""
    found = load(f"sets/{name}.toml", Set)
    check_set(found, props(), f"{DATA_FOLDER / 'sets' / name}.toml")
    return found


def set_names() -> list[str]:
    return sorted(path.stem for path in (DATA_FOLDER / "sets").glob("*.toml"))


def check_set(written: Set, known: Mapping[str, Prop], source: str) -> None:
    """Raises DataError."""
    _check_named([*written.pieces, *written.onlookers, *written.creatures], known, source)


def check_prop(name: str, known: Mapping[str, Prop], file: object, within: tuple[str, ...] = ()) -> None:
    """Raises DataError."""
    source = f"{file}: {name}"
    if name in within:
        raise DataError(f"{source}: is built from itself")
    pieces = [*known[name].pieces, *(piece for limb in known[name].limbs for piece in limb.pieces)]
    _check_named(pieces, known, source)
    for part in sorted({piece.prop for piece in pieces if piece.prop}):
        check_prop(part, known, file, (*within, name))


def _check_named(pieces: Iterable[Piece | Creature], known: Mapping[str, Prop], source: str) -> None:
    for piece in pieces:
        if piece.prop is not None and piece.prop not in known:
            raise DataError(f"{source}: there is no prop {piece.prop!r}. {nearest(piece.prop, known)}")

"""What people look like (`data/people/`) and how they stand (`data/stances.toml`). See docs/sets.md."""

from functools import cache
from typing import Literal

from game.content.body import BoneName, Bones, MeshName
from game.content.poses import KeyPose
from game.engine.data import DATA_FOLDER, Amount, HexColour, Point, Positive, Record, load, load_all, merged
from game.engine.errors import DataError


class Garment(Record, frozen=True):
    """A part on a bone, as in `data/body.toml`. `paint` is a colour, or the name of one of the costume's."""

    bone: BoneName
    mesh: MeshName
    paint: str
    size: tuple[Positive, Positive, Positive]
    at: Point = (0.0, 0.0, 0.0)
    turn: Point = (0.0, 0.0, 0.0)
    only: Literal["left", "right"] | None = None
    metal: Amount = 0.05
    glow: Amount = 0.0


class Costume(Record, frozen=True):
    """`wears` names kits, which go on top of the kit `body`. `build` scales its width and its height."""

    colours: dict[str, HexColour]
    wears: tuple[str, ...] = ()
    build: tuple[Positive, Positive] = (1.0, 1.0)


class Wardrobe(Record, frozen=True):
    kits: dict[str, list[Garment]] = {}
    costumes: dict[str, Costume] = {}


class Stances(Record, frozen=True):
    bones: Bones
    poses: dict[str, KeyPose]


@cache
def wardrobe() -> Wardrobe:
    files = load_all("people", Wardrobe)
    whole = Wardrobe(
        merged("people", {name: file.kits for name, file in files.items()}),
        merged("people", {name: file.costumes for name, file in files.items()}),
    )
    for name, costume in whole.costumes.items():
        source = f"{DATA_FOLDER / 'people'}: costumes.{name}"
        for kit in ("body", *costume.wears):
            if kit not in whole.kits:
                raise DataError(f"{source}: there is no kit {kit!r}")
            for garment in whole.kits[kit]:
                if colour_of(garment, costume) is None:
                    raise DataError(f"{source}: the kit {kit!r} needs the colour {garment.paint!r}")
    return whole


def colour_of(garment: Garment, costume: Costume) -> str | None:
    """`top|skin` is the costume's top, or its skin if it has none."""
    choices = (
        name if name.startswith("#") else costume.colours.get(name) for name in garment.paint.split("|")
    )
    return next(filter(None, choices), None)


@cache
def stances() -> Stances:
    return load("stances.toml", Stances)

"""A fighter's body: its bones, the parts that hang on them, and its colours. `data/body.toml`."""

from functools import cache
from typing import Literal

from game.engine.data import Amount, HexColour, Point, Positive, Record, load

MeshName = Literal["box", "slab", "wedge", "sphere", "cylinder", "cone", "pyramid", "drum"]
BoneName = Literal["hips", "chest", "head", "upper_arm", "forearm", "hand", "thigh", "shin", "foot"]
Paint = Literal["body", "accent", "dark", "head", "visor", "core"]


class Bones(Record, frozen=True):
    waist: Point
    neck: Point
    shoulder: Point
    hip: Point
    core: Point
    upper_arm: Positive
    forearm: Positive
    thigh: Positive
    shin: Positive
    fist: Amount


class Part(Record, frozen=True):
    bone: BoneName
    mesh: MeshName
    paint: Paint
    size: tuple[Positive, Positive, Positive]
    at: Point = (0.0, 0.0, 0.0)
    turn: Point = (0.0, 0.0, 0.0)
    player: Literal[0, 1, 2] | None = None
    only: Literal["left", "right"] | None = None


class Palette(Record, frozen=True):
    body: HexColour
    accent: HexColour
    dark: HexColour
    head: HexColour


class Body(Record, frozen=True):
    parts: list[Part]
    bones: Bones
    palettes: tuple[Palette, Palette]
    colour_blind_palettes: tuple[Palette, Palette]


@cache
def fighter_body() -> Body:
    return load("body.toml", Body)

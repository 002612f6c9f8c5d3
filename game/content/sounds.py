"""Recipes for sound effects: `data/sounds.toml` and `data/sounds/`. Times are seconds; pitches are hertz."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from game.engine.data import DATA_FOLDER, Record, Share, load
from game.engine.errors import DataError

RECIPE_FILES = ("sounds.toml",)

Seconds = Annotated[float, Meta(ge=0, le=4)]
Ramp = Annotated[float, Meta(ge=0.001, le=4)]  # anything shorter clicks
Gain = Annotated[float, Meta(gt=0, le=10)]
Level = Annotated[float, Meta(gt=0, le=0.9)]
Semitones = Annotated[float, Meta(ge=-48, le=48)]
Hertz = Annotated[float, Meta(ge=20, le=20000)]
Sweep = Annotated[tuple[Hertz, ...], Meta(min_length=1)]
Wave = Literal["sine", "triangle", "saw", "square", "noise"]


class Wobble(Record, frozen=True):
    rate: Annotated[float, Meta(gt=0, le=500)]
    depth: Share


class Modulator(Record, frozen=True):
    """Frequency modulation. Whole ratios sound like keys, and others like metal."""

    ratio: Annotated[float, Meta(gt=0, le=20)]
    depth: Annotated[float, Meta(gt=0, le=20)]


class Layer(Record, frozen=True):
    """One oscillator, through its filters and its envelope."""

    wave: Wave
    decay: Ramp
    attack: Ramp = 0.001
    hold: Seconds = 0.0
    gain: Gain = 1.0
    pitch: Sweep | None = None
    glide: Ramp | None = None  # how long the pitch takes over its sweep, if not the whole layer
    lowpass: Sweep | None = None
    highpass: Sweep | None = None
    resonance: Annotated[float, Meta(ge=0.5, le=20)] = 0.7
    detune: Annotated[float, Meta(ge=0, le=100)] = 0.0  # cents
    drive: Annotated[float, Meta(ge=0, le=20)] = 0.0
    fm: Modulator | None = None
    vibrato: Wobble | None = None
    tremolo: Wobble | None = None
    notes: Annotated[tuple[tuple[Seconds, Semitones], ...], Meta(min_length=1)] = ((0.0, 0.0),)

    def __post_init__(self) -> None:
        if self.wave != "noise" and self.pitch is None:
            raise ValueError(f"a {self.wave} wave needs a `pitch`")
        if self.wave == "noise" and any((self.pitch, self.glide, self.detune, self.fm, self.vibrato)):
            raise ValueError("noise has no pitch; shape it with `lowpass` and `highpass`")


Layers = Annotated[tuple[Layer, ...], Meta(min_length=1)]


class Recipe(Record, frozen=True):
    level: Level  # the peak of the finished sound
    layers: Layers
    drive: Annotated[float, Meta(ge=0, le=20)] = 0.0
    reverb: Share = 0.0
    room: Annotated[float, Meta(ge=0.05, le=4)] = 0.4
    steps: Annotated[tuple[Annotated[float, Meta(ge=-12, le=24)], ...], Meta(min_length=1)] | None = None

    def __post_init__(self) -> None:
        if self.steps and list(self.steps) != sorted(set(self.steps)):
            raise ValueError("`steps` must climb")

    def semitones_at(self, step: int) -> float:
        """Unless the recipe has its own `steps`, each is a semitone, up to the seventh."""
        steps = self.steps or range(8)
        return steps[min(max(step, 0), len(steps) - 1)]


class RecipeFile(Record, frozen=True):
    sounds: dict[str, Recipe]


def load_recipes(*paths: str | Path) -> dict[str, Recipe]:
    """The recipes of all these files, by name. Raises DataError."""
    found: dict[str, Recipe] = {}
    for path in paths:
        sounds = load(path, RecipeFile).sounds
        if repeated := sounds.keys() & found.keys():
            raise DataError(f"{DATA_FOLDER / path}: sounds.{min(repeated)}: an earlier file has this name")
        found |= sounds
    return found


@cache
def recipes() -> dict[str, Recipe]:
    return load_recipes(*RECIPE_FILES, *sorted((DATA_FOLDER / "sounds").glob("*.toml")))

"""What a mod's hooks return: plain descriptions of things to draw, show and play.

Lengths are arena units, in which a fighter is about 2 tall. Y is up. Angles are degrees.
"""

import re
from typing import get_args

from game.content.body import BoneName, MeshName
from game.engine.component import Entity
from game.engine.data import Amount, Count, HexColour, Number, Point, Positive, Record, Share

ORIGIN: Point = (0.0, 0.0, 0.0)
_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_CHOICES = {"mesh": get_args(MeshName), "bone": (None, *get_args(BoneName))}

Place = Entity | tuple[float, float]
"""An entity, or an (x, z) on the floor."""


class _Checked(Record, frozen=True):
    """It checks itself when made, so that a mistake is reported at the mod's own line."""

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            value = getattr(self, name)
            if name == "colour" and not _COLOUR.fullmatch(str(value)):
                raise ValueError(f"`colour` must be like '#38bdf8', not {value!r}")
            if name in _CHOICES and value not in _CHOICES[name]:
                raise ValueError(f"`{name}` must be one of {_CHOICES[name]}, not {value!r}")


class _Shape(_Checked, frozen=True):
    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("at", "start", "end", "turn", "size"):
            value = getattr(self, name, ORIGIN)
            is_one_size = name == "size" and isinstance(value, int | float)
            if not (is_one_size or (hasattr(value, "__len__") and len(value) == 3)):
                raise ValueError(f"`{name}` must be three numbers, not {value!r}")


class Solid(_Shape, frozen=True):
    """A lit mesh, centred on `at`: box, slab, wedge, sphere, cylinder, cone, pyramid or drum.

    `size` is its whole width, or its width, height and depth. `turn` is yaw, pitch and roll. `glow` makes
    it shine in its own colour. With a `bone`, such as "head" or "hand", it moves with that part of a fighter.
    """

    mesh: MeshName
    colour: HexColour
    size: float | Point = 1.0  # with bounds on this float, msgspec 0.23 crashes the interpreter
    at: Point = ORIGIN
    turn: Point = ORIGIN
    glow: Amount = 0.0
    bone: BoneName | None = None


class Ring(_Shape, frozen=True):
    """A level ring of light. It can be broken into `dashes`, turned by `spin`, or cut to a `sweep`."""

    radius: Amount
    colour: HexColour
    at: Point = ORIGIN
    glow: Amount = 1.0
    width: Amount = 0.03
    dashes: Count = 0
    spin: Number = 0.0
    sweep: Amount = 360.0


class Beam(_Shape, frozen=True):
    """A line of light from `start` to `end`. A `taper` of 1 thins its start to nothing."""

    start: Point
    end: Point
    colour: HexColour
    glow: Amount = 1.0
    width: Amount = 0.03
    taper: Share = 0.0


class Halo(_Shape, frozen=True):
    """A soft ball of light. With a `bone`, it moves with that part of a fighter."""

    radius: Amount
    colour: HexColour
    at: Point = ORIGIN
    glow: Amount = 1.0
    bone: BoneName | None = None


class Light(_Shape, frozen=True):
    """A lamp that lights what is within `reach`, and is not itself seen. Only the four brightest count."""

    colour: HexColour
    at: Point = ORIGIN
    glow: Amount = 4.0
    reach: Positive = 4.0


class Tint(_Shape, frozen=True):
    """Makes a fighter's or a gladiator's whole body shine in a colour, by a `strength` from 0 to 1."""

    colour: HexColour
    strength: Amount = 0.5


class HudItem(_Checked, frozen=True):
    """One slot of the HUD: a `label`, over a gauge if it has a `share` from 0 to 1, beside any `icon`.

    The icon is one of the mod's `[icons]`, or of the game's, such as "heart", "lock" or "hourglass". A
    `dimmed` gauge is drawn fainter, as for something that is not at work.
    """

    label: str = ""
    share: float | None = None
    colour: HexColour = "#fde047"
    icon: str | None = None
    dimmed: bool = False


class Banner(_Checked, frozen=True):
    """Large words across the ring, under a small `heading`. They pop while `age`, in ticks, is low."""

    text: str
    heading: str = ""
    age: int = 100


class Sound(_Checked, frozen=True):
    """Plays one of the mod's `[sounds]`, or of the game's, from the side where `at` is.

    Each `step`, from 0 to 7, raises its pitch by a semitone.
    """

    name: str
    at: Place | None = None
    step: int = 0


class Sparks(_Checked, frozen=True):
    """A burst of `rings` and `sparks` that spreads to `size`. At `height` 0 its rings lie on the floor."""

    at: Place
    colour: HexColour
    size: float = 1.0
    height: float = 1.2
    rings: int = 2
    sparks: int = 8
    seconds: float = 0.4


class Popup(_Checked, frozen=True):
    """Words that float up from a place, and fade."""

    at: Place
    text: str
    colour: HexColour = "#ffffff"


class Shake(_Checked, frozen=True):
    """Shakes the camera, unless the player has asked for less of that. A `strength` of 1 is a knockout's."""

    strength: float = 0.5


Shape = Solid | Ring | Beam | Halo | Light | Tint
Effect = Sound | Sparks | Popup | Shake

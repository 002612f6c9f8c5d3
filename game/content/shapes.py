"""What a mod's hooks return: plain descriptions of things to draw, show and play.

Lengths are arena units, in which a fighter is about 2 tall. Y is up. Angles are degrees.
"""

import math
import re
from numbers import Integral
from typing import Any, get_args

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
            if wanted := self._wanted_instead(name, value):
                raise ValueError(f"`{name}` must be {wanted}, not {value!r}")

    def _wanted_instead(self, name: str, value: Any) -> str | None:
        match name:
            case "colour":
                return None if _COLOUR.fullmatch(str(value)) else "like '#38bdf8'"
            case "mesh" | "bone":
                return None if value in _CHOICES[name] else f"one of {_CHOICES[name]}"
            case "label" | "icon" | "dimmed" | "text" | "heading" | "name":
                return None
            case "axis" if _are_finite(value, 3) and not any(value):
                return "a direction"
            case "rings" | "sparks" | "step":
                return None if isinstance(value, Integral) else "a whole number"
            case "share" | "at" if value is None and isinstance(self, HudItem | Sound):
                return None
            case "at" if not isinstance(self, _Shape):
                return None if isinstance(value, int) or _are_finite(value, 2) else "an entity or an (x, z)"
            case "size" if isinstance(self, Solid) and not isinstance(value, int | float):
                return None if _are_finite(value, 3) else "one or three finite numbers"
            case "at" | "start" | "end" | "turn" | "axis":
                return None if _are_finite(value, 3) else "three finite numbers"
        return None if _are_finite((value,), 1) else "a finite number"


def _are_finite(numbers: Any, count: int) -> bool:
    try:
        return len(numbers) == count and all(map(math.isfinite, numbers))
    except TypeError:
        return False


class _Shape(_Checked, frozen=True):
    """Its places have three numbers, where an effect's are on the floor."""


class Solid(_Shape, frozen=True):
    """A solid is a lit 3D mesh, which a `Mod.look` hook can yield.

    - `mesh`: box, slab, wedge, sphere, cylinder, cone, pyramid or drum, as a string.
    - `colour`: a string such as "#38bdf8".
    - `size`: its full width in arena units, or its (width, height, depth). A fighter is about 2 tall.
    - `at`: its centre, as an (x, y, z) offset from the entity in arena units. +Y is up.
    - `turn`: its yaw, pitch and roll, in degrees.
    - `glow`: how strongly it shines in its own colour; 0 is not at all.
    - `bone`: the part of a fighter that it is attached to, or None. The bones are "hips", "chest", "head",
      "upper_arm", "forearm", "hand", "thigh", "shin" and "foot".
    """

    mesh: MeshName
    colour: HexColour
    size: float | Point = 1.0  # with bounds on this float, msgspec 0.23 crashes the interpreter
    at: Point = ORIGIN
    turn: Point = ORIGIN
    glow: Amount = 0.0
    bone: BoneName | None = None


class Ring(_Shape, frozen=True):
    """A ring is a circle of light, which a `Mod.look` hook can yield.

    - `radius`, `width`: the size of the circle and of its line, in arena units.
    - `colour`, `glow`: a string such as "#38bdf8", and a factor on its brightness.
    - `at`: its centre, as an (x, y, z) offset from the entity. Below a height of 0.1 it lies on the floor.
    - `dashes`: the number of dashes, or 0 for a solid line.
    - `spin`: its rotation about its axis, in degrees.
    - `sweep`: how much of the circle is drawn, in degrees.
    - `axis`: the (x, y, z) direction that it faces. By default it is level.
    - `taper`: from 0 for an even arc to 1 for one that fades to nothing at its start.
    """

    radius: Amount
    colour: HexColour
    at: Point = ORIGIN
    glow: Amount = 1.0
    width: Amount = 0.03
    dashes: Count = 0
    spin: Number = 0.0
    sweep: Amount = 360.0
    axis: Point = (0.0, 1.0, 0.0)
    taper: Share = 0.0


class Beam(_Shape, frozen=True):
    """A beam is a straight line of light, which a `Mod.look` hook can yield.

    - `start`, `end`: its ends, as (x, y, z) offsets from the entity in arena units. See `Frame.offset_to`.
    - `colour`, `glow`: a string such as "#38bdf8", and a factor on its brightness.
    - `width`: its thickness, in arena units.
    - `taper`: from 0 for an even line to 1 for one that thins to nothing at its start.
    """

    start: Point
    end: Point
    colour: HexColour
    glow: Amount = 1.0
    width: Amount = 0.03
    taper: Share = 0.0


class Halo(_Shape, frozen=True):
    """A halo is a soft ball of light, which a `Mod.look` hook can yield.

    - `radius`: its size, in arena units.
    - `colour`, `glow`: a string such as "#38bdf8", and a factor on its brightness.
    - `at`, `bone`: its centre, and the part of a fighter that it is attached to, as in `Solid`.
    """

    radius: Amount
    colour: HexColour
    at: Point = ORIGIN
    glow: Amount = 1.0
    bone: BoneName | None = None


class Light(_Shape, frozen=True):
    """A light is an invisible lamp that lights nearby surfaces. A `Mod.look` hook can yield it.

    - `colour`, `glow`: a string such as "#38bdf8", and a factor on its brightness.
    - `at`: its position, as an (x, y, z) offset from the entity in arena units.
    - `reach`: how far it shines, in arena units.

    Only the four brightest lights of a scene are used.
    """

    colour: HexColour
    at: Point = ORIGIN
    glow: Amount = 4.0
    reach: Positive = 4.0


class Tint(_Shape, frozen=True):
    """A tint makes the whole body of a fighter or a gladiator glow. A `Mod.look` hook can yield it.

    `colour` is a string such as "#38bdf8", and `strength` goes from 0 to 1. Several tints add up.
    """

    colour: HexColour
    strength: Amount = 0.5


class Body(_Shape, frozen=True):
    """A body changes how a fighter itself is drawn in the duel. A `Mod.look` hook can yield it.

    `colour` repaints it, apart from the gloves, boots and rings that tell the players apart. `scale`
    multiplies its size, and that of the shapes on its bones. Neither changes what it can hit or be hit by.
    """

    colour: HexColour
    scale: Positive = 1.0


class Ghost(_Shape, frozen=True):
    """A ghost is an after-image of a fighter, in the duel. A `Mod.look` hook can yield it.

    - `colour`: a string such as "#38bdf8".
    - `ago`: it has the place and the pose that the fighter had this many ticks ago, up to 150.
    - `strength`: from 1 for a whole figure down to 0, as its pieces shrink away.

    It also shrinks away when it is close enough to hide the fighter.
    """

    colour: HexColour
    ago: Amount = 0.0
    strength: Share = 1.0


class Unseen(_Shape, frozen=True):
    """This hides a fighter's body in the duel. A `Mod.look` hook can yield it.

    The ring under it and the marker over it stay, so that its player does not lose it. It can still be hit.
    """


class HudItem(_Checked, frozen=True):
    """A HUD item is one slot of the HUD, which a `Mod.hud` hook can yield.

    - `label`: its text.
    - `share`: how full its gauge is, from 0 to 1, or None for no gauge.
    - `colour`: the colour of the gauge, or of the label if there is no gauge, such as "#38bdf8".
    - `icon`: the name of one of the mod's `[icons]` or of the game's, such as "heart", "lock" or "hourglass";
      or None.
    - `dimmed`: True to draw it fainter, as for something inactive.
    """

    label: str = ""
    share: float | None = None
    colour: HexColour = "#fde047"
    icon: str | None = None
    dimmed: bool = False


class Banner(_Checked, frozen=True):
    """A banner is large text across the screen, which a `Mod.hud` hook can yield.

    - `text`: the large text.
    - `heading`: a smaller line above it.
    - `age`: the ticks since it appeared. Count up from 0 to make it pop in; the default shows it still.
    """

    text: str
    heading: str = ""
    age: int = 100


class Sound(_Checked, frozen=True):
    """A sound is an effect that a `Mod.on` hook can yield. It plays once.

    - `name`: the name of one of the mod's `[sounds]`, or of the game's.
    - `at`: an entity or an (x, z) position, which pans it left or right; None is the centre.
    - `step`: from 0 to 7. By default, each step raises the pitch by a semitone.
    """

    name: str
    at: Place | None = None
    step: int = 0


class Sparks(_Checked, frozen=True):
    """This is a burst of sparks and spreading rings, which a `Mod.on` hook can yield.

    - `at`: an entity, or an (x, z) position in the units of `Transform`.
    - `colour`: a string such as "#38bdf8".
    - `size`: how far it spreads, in arena units.
    - `height`: its height, in arena units. At 0 its rings lie on the floor.
    - `rings`, `sparks`: how many of each it has.
    - `seconds`: how long it lasts.
    """

    at: Place
    colour: HexColour
    size: float = 1.0
    height: float = 1.2
    rings: int = 2
    sparks: int = 8
    seconds: float = 0.4


class Popup(_Checked, frozen=True):
    """A popup is text that floats up and fades, which a `Mod.on` hook can yield.

    `at` is an entity or an (x, z) position, `text` is what it says, and `colour` is a string such as
    "#38bdf8".
    """

    at: Place
    text: str
    colour: HexColour = "#ffffff"


class Shake(_Checked, frozen=True):
    """This is a camera shake, which a `Mod.on` hook can yield. The player's settings can reduce it.

    A `strength` of 1 is as strong as a knockout's shake.
    """

    strength: float = 0.5


Shape = Solid | Ring | Beam | Halo | Light | Tint | Body | Ghost | Unseen
"""This is the type of what a `Mod.look` hook yields: any of the shapes, such as `Solid`, `Ring` or `Beam`."""
Effect = Sound | Sparks | Popup | Shake
"""This is the type of what a `Mod.on` hook yields: `Sound`, `Sparks`, `Popup` or `Shake`."""


def one_line(text: object) -> str:
    """A mod's text as it is drawn: on one line, and cut to 60 characters."""
    return " ".join(str(text).split())[:60]

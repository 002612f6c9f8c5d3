"""How a player has asked for the fight to look."""

from typing import NamedTuple

from game.content.body import Palette, fighter_body
from game.content.settings import Settings

GENTLE_FLASHING = 0.2
MARKERS = ("■", "▲")


class Appearance(NamedTuple):
    """`flashing` and `shake` are shares of the usual."""

    palettes: tuple[Palette, Palette]
    flashing: float
    shake: float
    markers: bool

    @classmethod
    def usual(cls) -> "Appearance":
        return cls.chosen_in(Settings())

    @classmethod
    def chosen_in(cls, settings: Settings) -> "Appearance":
        body = fighter_body()
        return cls(
            palettes=body.colour_blind_palettes if settings.colour_blind else body.palettes,
            flashing=GENTLE_FLASHING if settings.less_flashing else 1.0,
            shake=0.0 if settings.less_shake else 1.0,
            markers=settings.markers,
        )

"""Tints a scene's light."""

from game.content.story.moods import Tint, moods
from game.render.colour import Rgb
from game.render.scene import Scene


def in_the_mood(scene: Scene, name: str) -> Scene:
    mood, air = moods()[name], scene.environment
    scene.environment = air._replace(
        key_colour=_tinted(air.key_colour, mood.key),
        sky_colour=_tinted(air.sky_colour, mood.sky),
        background=_tinted(air.background, mood.air),
        zenith=air.zenith and _tinted(air.zenith, mood.air),
    )
    return scene


def _tinted(colour: Rgb, tint: Tint) -> Rgb:
    return colour[0] * tint[0], colour[1] * tint[1], colour[2] * tint[2]

"""From the air of a data file to the renderer's light and fog."""

from game.content.arena import Air
from game.render.colour import displayed, linear
from game.render.scene import Environment


def environment_of(air: Air, shadow_reach: float) -> Environment:
    return Environment(
        background=displayed(air.background),
        fog_from=air.fog_from,
        fog_until=air.fog_until,
        key_direction=air.key_direction,
        key_colour=linear(air.key.colour, air.key.strength),
        sky_colour=linear(air.sky.colour, air.sky.strength),
        shadow_reach=shadow_reach,
    )

"""The blows of a duel's latest tick, as the eye takes them: how heavy, which way and how high."""

import math
from typing import NamedTuple

import numpy as np

from game.components import Fighter, Health, Hit, Transform
from game.components.versus import Blocked
from game.content.effects import effects
from game.content.weight import weight_style
from game.engine.component import Entity
from game.engine.world import World
from game.render.vectors import Array
from game.systems.geometry import direction
from game.systems.moves import look_of
from game.systems.referee import standing_result


class Impact(NamedTuple):
    """`weight` is 0 to 1, and `way` is a level unit vector from the attacker to the victim."""

    victim: Entity
    weight: float
    way: Array
    height: float
    blocked: bool = False
    colour: str = "#ffffff"
    blast: bool = False


def impacts_in(world: World) -> list[Impact]:
    return [_impact(world, event) for event in world.events if isinstance(event, Hit | Blocked)]


def _impact(world: World, blow: Hit | Blocked) -> Impact:
    x, z, _ = direction(world.get(blow.attacker, Transform), world.get(blow.victim, Transform))
    # The root keeps light blows apart, and most blows are light.
    weight = math.sqrt(min(1.0, max(0.0, blow.damage) / weight_style().blow.heaviest))
    look, blocked = look_of(world, blow.attacker, blow.move), isinstance(blow, Blocked)
    colour = (blocked and effects().bursts.block.colour) or look.colour
    return Impact(blow.victim, weight, np.array([x, 0.0, z]), look.height, blocked, colour, look.blast)


def is_frozen(world: World) -> bool:
    """Whether the rules themselves stood still on this tick, as some do after a hit."""
    return bool(getattr(world, "frozen", False))


def is_knocked_out(world: World) -> bool:
    """Whether a knockout has ended the match or the round."""
    fallen = any(health.hp <= 0 for _, _, health in world.query(Fighter, Health))
    return fallen and standing_result(world) is not None

"""Helps a look to find where a Skill has got to, and to place its shapes."""

import math

from game.components.moves import Moveset
from game.engine.data import Point
from game.mods import AttackState, Entity, Frame, Minion, Move, Transform, ticks

FLOOR = (0.0, 0.03, 0.0)


def owner_of(frame: Frame) -> Entity:
    return frame.world.get(frame.entity, Minion).owner


def frames_of(frame: Frame, fighter: Entity, name: str) -> Move:
    return frame.world.get(fighter, Moveset).moves[name]


def progress(frame: Frame, fighter: Entity) -> float:
    """From 0 to 1 through its Skill's wind-up, and on to 2 at the move's end. It is 2 at any other time."""
    attack, own = frame.world.get(fighter, AttackState), frame.world.find(fighter, Moveset)
    if attack.move != "skill" or not (own and "skill" in own.moves):
        return 2.0
    age, opens = max(0.0, attack.age - 1 + frame.blend * 0.99), ticks(own.moves["skill"].active_from)
    return age / opens if age < opens else 1 + (age - opens) / (attack.length - opens)


def growth(frame: Frame) -> float:
    """From 0 to 1 as a minion appears, while its owner recovers from the Skill that made it."""
    owner = owner_of(frame)
    newest = max(entity for entity, minion in frame.world.query(Minion) if minion.owner == owner)
    left = 2 - progress(frame, owner)
    return 1 - left * left if frame.entity == newest and left <= 1 else 1.0


def ahead(frame: Frame, forward: float, height: float, aside: float = 0.0) -> Point:
    """An offset from the entity, by the way that it faces."""
    body = frame.world.get(frame.entity, Transform)
    return (
        body.facing_x * forward + body.facing_z * aside,
        height,
        body.facing_z * forward - body.facing_x * aside,
    )


def around(radius: float, degrees: float, height: float) -> Point:
    return radius * math.sin(math.radians(degrees)), height, radius * math.cos(math.radians(degrees))


def moved(point: Point, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Point:
    return point[0] + x, point[1] + y, point[2] + z


def between(start: Point, end: Point, share: float, arch: float = 0.0) -> Point:
    """A point on the line, or on an arc that rises `arch` above it."""
    x, y, z = (first + (last - first) * share for first, last in zip(start, end, strict=True))
    return x, y + 4 * arch * share * (1 - share), z

"""Dealing and taking hits. Times are in ticks."""

from game.content.figures import MoveName
from game.engine.component import Component


class Health(Component):
    hp: float
    max_hp: float


class AttackState(Component):
    """The attack under way, if any, and the ticks left before each cooling attack can start again."""

    move: MoveName | None = None
    age: int = 0
    length: int = 0
    cooldowns: dict[MoveName, int] = {}


class Hitbox(Component):
    """The area in front of its owner that an attack covers. It is live until it hits or the attack passes."""

    reach: float = 0.0
    radius: float = 0.0
    live: bool = False


class ComboCounter(Component):
    count: int = 0
    last_move: MoveName | None = None
    window_left: int = 0


class Stun(Component):
    """`string` counts the hits taken in close succession, each of which shortens the next stun."""

    ticks_left: int = 0
    string: int = 0
    string_ticks_left: int = 0

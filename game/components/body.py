"""Where a body is and how it moves."""

from game.engine.component import Component


class Transform(Component):
    """A place on the floor and a facing.

    The facing is a unit vector, not an angle: sines differ in their last bit from one platform to
    another, while square roots do not, and recordings must verify everywhere.
    """

    x: float = 0.0
    z: float = 0.0
    facing_x: float = 1.0
    facing_z: float = 0.0


class Walk(Component):
    """A top speed, in units a second, and the way that its owner wants to go on this tick."""

    speed: float
    x: float = 0.0
    z: float = 0.0


class Knockback(Component):
    """A push under way: a step for each tick left."""

    x: float = 0.0
    z: float = 0.0
    ticks_left: int = 0

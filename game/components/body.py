"""These components hold a body's position and movement."""

from game.engine.component import Component


class Transform(Component):
    """This component is an entity's position on the floor, and the direction that it faces.

    - `x`, `z`: the position, in arena units in the duel and in px in the Coliseum. The centre is (0, 0), +X
      is to the right, and +Z is toward the camera.
    - `facing_x`, `facing_z`: a vector of length 1. It is not an angle, because sines differ between
      platforms, and recordings must play the same everywhere.
    """

    x: float = 0.0
    z: float = 0.0
    facing_x: float = 1.0
    facing_z: float = 0.0


class Walk(Component):
    """This component is a body's own movement, which `MovementSystem` applies.

    - `speed`: the top speed, in arena units per second (px per second in the Coliseum). For a fighter with a
      class, the game sets it on every tick.
    - `x`, `z`: the direction for this tick, of length 0 to 1. `InputSystem` sets it from the `Intent`.
    """

    speed: float
    x: float = 0.0
    z: float = 0.0


class Knockback(Component):
    """This component is a push in progress. `push` starts one.

    - `x`, `z`: the displacement per tick, in the units of `Transform`.
    - `ticks_left`: the ticks that the push still lasts, or 0.
    """

    x: float = 0.0
    z: float = 0.0
    ticks_left: int = 0


class Boundary(Component):
    """While an entity has this component, the fighters stay within its `radius` of the centre.

    It takes the place of the arena's radius, and a rule may change it at any time.
    """

    radius: float

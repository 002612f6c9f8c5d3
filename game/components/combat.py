"""These components deal and take hits. Times are in ticks."""

from game.engine.component import Component


class Health(Component):
    """This component is an entity's hit points (HP).

    - `hp`: the HP left. At 0 the entity is knocked out.
    - `max_hp`: the most HP that it can have.

    Change `hp` with `deal_damage` and `heal`, which run the hooks and emit the events.
    """

    hp: float
    max_hp: float


class AttackState(Component):
    """This component is a fighter's current attack, and its cooldowns.

    - `move`: the attack's key ("attack1", "attack2", "attack3" or "skill"), the name of a move that has no
      key, such as "throw", or None if it is not attacking.
    - `age`: the ticks since the attack started.
    - `length`: the attack's whole duration, in ticks.
    - `cooldowns`: the ticks left before each key can be used again. A key that is ready has no entry.
    """

    move: str | None = None
    age: int = 0
    length: int = 0
    cooldowns: dict[str, int] = {}

    def cancel(self) -> None:
        """This ends the attack at once. Its cooldown goes on."""
        self.move, self.age, self.length = None, 0, 0


class Hitbox(Component):
    """A hitbox is the area that an attack covers. It is `live` until it hits or its active ticks end."""

    reach: float = 0.0
    radius: float = 0.0
    live: bool = False


class ComboCounter(Component):
    """This component is the combo that a fighter is dealing.

    - `count`: the hits in the combo, or 0. Repeating the last move starts again at 1, and being hit ends it.
    - `last_move`: the key of the latest hit, or None.
    - `window_left`: the ticks left in which another hit continues the combo.
    """

    count: int = 0
    last_move: str | None = None
    window_left: int = 0


class Stun(Component):
    """This component is a fighter's hit stun, during which it cannot walk or attack. `stun` starts one.

    - `ticks_left`: the ticks of stun left, or 0.
    - `string`: the hits taken in quick succession. Each one shortens the next stun.
    - `string_ticks_left`: the ticks left in which another hit adds to `string`.
    """

    ticks_left: int = 0
    string: int = 0
    string_ticks_left: int = 0

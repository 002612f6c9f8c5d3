"""These are the components and events of the versus rules: guard, dash and rounds. Times are in ticks."""

from game.components.match import Result
from game.engine.component import Component, Entity, Event


class Guard(Component):
    """This component is a fighter's guard. Fighters have it only under rules with a guard, such as versus.

    - `up`: whether the guard is raised. It blocks attacks from the front, except the skill, which breaks it.
    - `broken_left`: the ticks left before a broken guard can be raised again.
    """

    up: bool = False
    broken_left: int = 0


class Dash(Component):
    """This component is a fighter's dash. Fighters have it only under rules with a dash, such as versus.

    - `x`, `z`: the displacement per tick, in arena units.
    - `ticks_left`: the ticks that the dash still lasts, or 0.
    - `cooldown`: the ticks left before the next dash can start.
    - `buffer_left`: the ticks for which an early press still waits.
    """

    x: float = 0.0
    z: float = 0.0
    ticks_left: int = 0
    cooldown: int = 0
    buffer_left: int = 0


class Rounds(Component):
    """This holds the round and the score. `verdict` is the last round's result, during the pause after it."""

    countdown: int
    number: int = 1
    wins: tuple[int, int] = (0, 0)
    pause: int = 0
    verdict: Result | None = None


class Scoreboard(Component):
    """This holds the score's text, and the banner's text with its age in ticks."""

    cosmetic = True

    score: str = ""
    heading: str = ""
    banner: str = ""
    banner_age: int = 0


class Blocked(Event, frozen=True):
    """The game emits this event, instead of `Hit`, when a guard stops an attack.

    - `attacker`, `victim`: the two fighters.
    - `move`: the attack's key, such as "attack1".
    - `damage`: the HP that the victim still loses.
    - `already_dealt`: True under the pro rules, where a `Dealt` on this tick tells of the same HP.
    """

    attacker: Entity
    victim: Entity
    move: str
    damage: float
    already_dealt: bool = False


class Absorbed(Event, frozen=True):
    """The guard of `victim` has blocked damage from `deal_damage`."""

    victim: Entity


class GuardBroken(Event, frozen=True):
    """The game emits this event when a skill breaks the guard of the fighter `victim`, and so hits."""

    victim: Entity


class Dashed(Event, frozen=True):
    """The game emits this event when the fighter `dasher` starts a dash."""

    dasher: Entity


class CountedDown(Event, frozen=True):
    """This event marks each whole second of the countdown. At 0 the fight starts."""

    seconds: int


class RoundEnded(Event, frozen=True):
    """The game emits this event when a round ends and the match goes on.

    `verdict` is the round's result: "p1", "p2" or "draw". The last round emits `MatchEnded` instead.
    """

    verdict: Result


class LinedUp(Event, frozen=True):
    """This event says that the fighters have been reset to their starting state for a new round."""

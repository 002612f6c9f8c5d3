"""What the versus rules add: guard, dash and rounds, with their events. Times are in ticks."""

from game.components.match import Result
from game.content.figures import MoveName
from game.engine.component import Component, Entity, Event


class Guard(Component):
    up: bool = False
    broken_left: int = 0


class Dash(Component):
    """A dash under way, as a step for each tick left."""

    x: float = 0.0
    z: float = 0.0
    ticks_left: int = 0
    cooldown: int = 0
    buffer_left: int = 0


class Rounds(Component):
    """`verdict` is the result of the round that has just ended, while the pause after it lasts."""

    countdown: int
    number: int = 1
    wins: tuple[int, int] = (0, 0)
    pause: int = 0
    verdict: Result | None = None


class Scoreboard(Component):
    """The score under the clock, and the words across the ring, with how long they have shown."""

    cosmetic = True

    score: str = ""
    heading: str = ""
    banner: str = ""
    banner_age: int = 0


class Blocked(Event, frozen=True):
    attacker: Entity
    victim: Entity
    move: MoveName
    damage: float


class GuardBroken(Event, frozen=True):
    victim: Entity


class Dashed(Event, frozen=True):
    dasher: Entity


class CountedDown(Event, frozen=True):
    """A whole second of the countdown begins. At 0 the fight is on."""

    seconds: int


class RoundEnded(Event, frozen=True):
    """A round has ended and the match goes on. The last round tells `MatchEnded` instead."""

    verdict: Result


class LinedUp(Event, frozen=True):
    """The fighters are fresh, and back in their starting places."""

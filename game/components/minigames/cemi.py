"""These are the components and events of the fight with the Espíritu del Cemí. Steps are metres per tick."""

from typing import Literal

from game.content.minigames.cemi import Pattern
from game.engine.component import Component, Event

Mood = Literal["rousing", "raging", "stunned", "calmed"]
Happening = Literal["roar", "burst", "graze", "hurt", "heal", "stun", "swing", "blow", "seal", "fizzle"]


class Hero(Component):
    x: float
    z: float
    hearts: int
    speed: float
    step_x: float = 0.0
    step_z: float = 0.0
    mercy: int = 0
    swing: int = 0
    """Ticks since a swing began, or 0."""
    hurt_this_cycle: bool = False


class Spirit(Component):
    x: float
    z: float
    mood: Mood = "rousing"
    age: int = 0
    """Ticks in this mood, or in this bout."""
    cycle: int = 0
    bout: int = 0
    blows: int = 0
    """All that it has taken."""
    repeating: bool = False
    """The last stun was wasted, so this cycle earns no points for grazes or hearts."""
    since_heart: int = 0


class Barrage(Component):
    """A barrage is a pattern being fired. `clock` and `due`, its next shot, are seconds at pace 1."""

    pattern: Pattern
    pace: float
    every: float
    angle: float
    way: int
    clock: float = 0.0
    due: float = 0.0


class Flight(Component):
    x: float
    z: float
    step_x: float
    step_z: float


class Shot(Component):
    pattern: Pattern
    grazed: bool = False


class GreenHeart(Component):
    pass


class Ember(Component):
    """An ember is thrown over the hero's head, and bursts into a ring where it lands."""

    x: float
    z: float
    pace: float
    fuse: int
    age: int = 0


class Fired(Event, frozen=True):
    pattern: Pattern


class Happened(Event, frozen=True):
    what: Happening
    x: float
    z: float

"""These components are the two fencers, their blows, and Diego's persuasion."""

from typing import Literal

from game.content.minigames.espadas import Height
from game.content.story_controls import story_ticks
from game.engine.component import Component, Event

Act = Literal[
    "ready", "wind_up", "follow_through", "block", "duck", "deflect", "recoil", "hurt", "open", "stunned",
    "victor", "beaten", "at_peace",
]  # fmt: skip
Answer = Literal["hit", "blocked", "parried", "ducked", "missed"]
Effect = Literal["hit", "deflected", "glanced", "missed"]

CONVINCED = 100.0


class Fencer(Component):
    """`age` and `lasts` are ticks of its `act`, which has no set end if `lasts` is 0."""

    x: float
    facing: int
    hp: float
    max_hp: float
    act: Act = "ready"
    age: int = 0
    lasts: int = 0
    walk: float = 0.0
    """Metres a second toward the rival, on its own feet."""
    slide: float = 0.0
    """Metres a second away from the rival, from a shove."""

    def begin(self, act: Act, seconds: float = 0.0) -> None:
        self.act, self.age, self.lasts = act, 0, story_ticks(seconds)

    @property
    def is_due(self) -> bool:
        return 0 < self.lasts <= self.age

    @property
    def is_exposed(self) -> bool:
        return self.act in ("open", "stunned")

    @property
    def health(self) -> float:
        return self.hp / self.max_hp


class Hero(Component):
    speed: float
    extra_damage: int
    wants_attack_for: int = 0
    parries: int = 0


class Diego(Component):
    rests_for: int
    height: Height = "high"
    blows_left: int = 0
    """Of this flurry, after the one under way."""


class Parley(Component):
    """Only the pacifist duel has a parley. `silence` is the ticks since the player last spoke."""

    extra_conviction: int
    conviction: float = 0.0
    silence: int = 0
    said: int = 0
    hidden_for: int = 0
    """Ticks of that silence spent in cover with no blow coming."""
    is_heard: bool = True
    """Whether the latest speech was."""


class WoundUp(Event, frozen=True):
    height: Height


class DiegoStruck(Event, frozen=True):
    height: Height
    answer: Answer
    damage: float


class HeroStruck(Event, frozen=True):
    effect: Effect
    damage: float


class Spoke(Event, frozen=True):
    line: int
    muffled: bool


class Swayed(Event, frozen=True):
    change: float

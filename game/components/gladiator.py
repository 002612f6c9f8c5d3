"""What a fighter with a class is made of, in the coliseum and in the duel alike, and its events."""

from typing import Literal

from game.engine.component import Component, Entity, Event

BlowKind = Literal["contact", "ranged", "lingering", "reflected"]
"""A blow in person; a shot, blast or minion's bite; damage over time; damage sent back."""


class Gladiator(Component):
    """`speed` is in px a frame. `haste` and `footing` scale its steps and the pushes it takes."""

    kind: str
    team: int
    speed: float
    level: int = 1
    xp: float = 0.0
    haste: float = 1.0
    footing: float = 1.0


class Combatant(Component):
    """Can be gone for and hit: a gladiator still standing, a pet or a clone. `radius` is in px."""

    team: int
    radius: float


class Senses(Component):
    """The enemy that it is going for, how far off that is in px, and how its steps stray."""

    target: Entity | None = None
    distance: float = 0.0
    stray: float = 0.0


class Minion(Component):
    """Something that an ability made. It goes when its time is up, or when its HP, if it has any, is out."""

    owner: Entity
    shape: str
    seconds_left: float


class Taunt(Component):
    """Enemies within this many px go for it before anything else."""

    reach: float


class Intangible(Component):
    """Passes through other bodies."""


class SkillKey(Component):
    """In a duel: the Skill key fires the ability instead. A press waits `ticks_left` for it."""

    ticks_left: int = 0


class Gauge(Component):
    """The ability's state, for show: how full it is, and whether it is at work."""

    cosmetic = True

    share: float = 1.0
    active: bool = False


class Struck(Event, frozen=True):
    """Damage on its way into the pipeline."""

    dealer: Entity
    victim: Entity
    amount: float
    kind: BlowKind


class Dealt(Event, frozen=True):
    dealer: Entity
    victim: Entity
    amount: float
    kind: BlowKind


class Avoided(Event, frozen=True):
    victim: Entity


class Healed(Event, frozen=True):
    gladiator: Entity
    amount: float


class Flourished(Event, frozen=True):
    """An ability has done something worth seeing and hearing, at a place. `size` is in px, if it has one."""

    gladiator: Entity
    x: float
    z: float
    size: float = 0.0


class LevelGained(Event, frozen=True):
    gladiator: Entity
    level: int

"""These are the components and events of a fighter with a class, in the Coliseum and in the duel."""

from typing import Literal

from game.engine.component import Component, Entity, Event

BlowKind = Literal["contact", "ranged", "lingering", "reflected"]
"""The kinds are a melee hit; a shot, blast or minion's bite; damage over time; and damage sent back."""


class Gladiator(Component):
    """This component marks a fighter or a gladiator that has a class.

    - `kind`: the id of its class.
    - `team`: its team's number, which in a duel is its side.
    - `speed`, `haste`: its speed in px per sixtieth of a second, and a factor on it for this tick.
    - `level`, `xp`: its level, and its XP toward the next one.
    - `footing`: a factor on how far attacks and abilities push it.
    """

    kind: str
    team: int
    speed: float
    level: int = 1
    xp: float = 0.0
    haste: float = 1.0
    footing: float = 1.0


class Combatant(Component):
    """A combatant can be targeted and hit: a living gladiator, a pet or a clone. `radius` is in px."""

    team: int
    radius: float


class Senses(Component):
    """This holds a gladiator's target, the distance to it in px, and the sideways drift of its steps."""

    target: Entity | None = None
    distance: float = 0.0
    stray: float = 0.0


class Minion(Component):
    """This component marks what an ability has spawned, such as a pet, a clone or an arrow.

    `owner` is its gladiator, and `shape` names its look. It is removed when `seconds_left`, or its HP if it
    has any, runs out.
    """

    owner: Entity
    shape: str
    seconds_left: float


class Taunt(Component):
    """Enemies within `reach` px target this entity before any other."""

    reach: float


class Intangible(Component):
    """An entity with this component passes through other bodies."""


class SkillKey(Component):
    """In a duel, this makes the Skill key fire the ability. A press is buffered for `ticks_left`."""

    ticks_left: int = 0


class Empowered(Component):
    """Under the pro rules, this marks a fighter whose latest Skill was bought with a full aura.

    `factor` multiplies what that Skill does. It ends after `ticks_left`, or with the next Skill.
    """

    factor: float
    ticks_left: int


class Shot(Component):
    """This makes a minion fly by (`x`, `z`) each tick, until an enemy is within `radius` of it.

    It then lands as its owner's move of the name `move`, with its damage times `power`.
    """

    move: str
    x: float
    z: float
    radius: float
    power: float = 1.0


class Gauge(Component):
    """The gauge shows an ability's state: how full it is, from 0 to 1, and whether it is active."""

    cosmetic = True

    share: float = 1.0
    active: bool = False


class Struck(Event, frozen=True):
    """This event asks the pipeline to deal damage."""

    dealer: Entity
    victim: Entity
    amount: float
    kind: BlowKind
    blockable: bool = False


class Dealt(Event, frozen=True):
    """The game emits this event after `deal_damage`, or any blow between classes, has taken HP.

    - `dealer`: the entity that dealt it, or `NOBODY`.
    - `victim`: the entity that took it.
    - `amount`: the final damage, in HP. It can be more than the victim had left.
    - `kind`: "contact", "ranged", "lingering" or "reflected", as in `Blow`.

    An ordinary attack in a duel without classes emits only `Hit`, and a blocked one only `Blocked`.
    """

    dealer: Entity
    victim: Entity
    amount: float
    kind: BlowKind


class Avoided(Event, frozen=True):
    """The pipeline emits this event when the victim's ability cancels a blow."""

    victim: Entity


class Healed(Event, frozen=True):
    """`heal` emits this event. `gladiator` is the entity, of any kind, that gained `amount` HP."""

    gladiator: Entity
    amount: float


class Flourished(Event, frozen=True):
    """This event asks for an ability's effect and sound at a position. `size` is in px, or 0."""

    gladiator: Entity
    x: float
    z: float
    size: float = 0.0


class Cued(Event, frozen=True):
    """This event asks for the effect and the sound `name`, of the Skill of `gladiator`, at (`x`, `z`)."""

    gladiator: Entity
    name: str
    x: float
    z: float


class LevelGained(Event, frozen=True):
    gladiator: Entity
    level: int

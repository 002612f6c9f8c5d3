"""Gives events an identity, so that one that is played again after a rollback is not shown or heard again."""

from typing import NamedTuple

from game.components import Burst
from game.engine.component import Entity, fields_of
from game.engine.world import World

LEEWAY = 15  # ticks by which a correction may move an event that is still the same one


class Identity(NamedTuple):
    """What happened and to whom, without the amounts and places that a correction may change."""

    kind: type
    traits: tuple[object, ...]

    @classmethod
    def of(cls, event: object) -> "Identity":
        values = _values(event)
        subject = [value for value in values if type(value) is int][:1]
        return cls(type(event), (*subject, *(value for value in values if isinstance(value, str))))


class News:
    """Collects the events of a world that is rolled back and played again, for views to read only once."""

    def __init__(self, shown: World, confirmed: World) -> None:
        self._shown, self._confirmed = shown, confirmed
        self._told: list[tuple[int, Identity]] = []
        self._retracted: list[tuple[int, Identity]] = []
        self._waiting: list[tuple[object, list[Entity]]] = []

    def note(self, world: World) -> None:
        """Call after each tick that is to be shown, for the first time or again, with the world that ran."""
        for event in [*world.events, *_take_bursts(world)]:
            self._tell(event, world)

    def _tell(self, event: object, world: World) -> None:
        identity = Identity.of(event)
        self._told.append((world.tick, identity))
        twins = (told for told in self._retracted if told[1] == identity)
        if twin := next((told for told in twins if abs(told[0] - world.tick) <= LEEWAY), None):
            self._retracted.remove(twin)
        else:
            ids = [Entity(value) for value in _values(event) if type(value) is int]
            self._waiting.append((event, [entity for entity in ids if world.exists(entity)]))

    def retract(self) -> None:
        """Call before going back to the confirmed world. What was told of later ticks may now come again."""
        _take_bursts(self._confirmed)
        self._retracted += [told for told in self._told if told[0] > self._confirmed.tick]
        self._told = [told for told in self._told if told[0] <= self._confirmed.tick]

    def publish(self) -> None:
        """Make the shown world's events all that is new since the last call, less any about a lost entity."""
        world, confirmed = self._shown, self._confirmed.tick
        world.events = [event for event, named in self._waiting if all(map(world.exists, named))]
        self._waiting = []
        self._told = [told for told in self._told if told[0] > confirmed]
        self._retracted = [told for told in self._retracted if told[0] + LEEWAY > confirmed]


def _take_bursts(world: World) -> list[Burst]:
    """A burst's entity may have another id after a rollback, so views get it as an event instead."""
    bursts = []
    for entity, burst in world.query(Burst):
        world.despawn(entity)
        bursts.append(burst)
    return bursts


def _values(event: object) -> list[object]:
    try:
        return [*fields_of(event).values()]
    except TypeError:  # a mod may emit any object
        return []

"""The base of every class's system."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar, get_args

from game.abilities.actor import Actor
from game.abilities.context import AbilityContext
from game.components import Match
from game.components.gladiator import Combatant, Gladiator, Minion
from game.engine.component import Component, Entity
from game.engine.data import Record
from game.engine.world import System, World
from game.systems.blows import Blow as Blow

State = TypeVar("State", bound=Component)
Figures = TypeVar("Figures", bound=Record)
Extra = TypeVar("Extra", bound=Component)


class Ability(System, Generic[State, Figures]):
    """Subclass `Ability[YourComponent, YourFigures]` and override what you need.

    The component is one gladiator's memory, and needs a default for every field. The hooks from
    `outgoing` on are the stages of the damage pipeline, in order.
    """

    def __init__(self, field: AbilityContext, figures: Figures) -> None:
        self.field = field
        self.figures = figures
        self.state_type: type[State] = self.types()[0]

    @classmethod
    def types(cls) -> tuple[Any, ...]:
        """Its component's class and its figures'."""
        return get_args(cls.__orig_bases__[0])  # type: ignore[attr-defined]

    def process(self, world: World) -> None:
        if world.single(Match).stopped:
            return
        if type(self).tick is not Ability.tick:
            for entity, state, gladiator, _ in world.query(self.state_type, Gladiator, Combatant):
                self.tick(Actor(self.field, world, entity, gladiator), state)
        self.tend(world)

    def minions(self, world: World, kind: type[Extra]) -> Iterator[tuple[Actor, Entity, Extra]]:
        """Each minion with this component, after its owner, who may have fallen."""
        for entity, extra, minion in world.query(kind, Minion):
            yield Actor(self.field, world, minion.owner), entity, extra

    def tick(self, me: Actor, state: State) -> None:
        """Once a tick, for each standing gladiator of the class, before anything moves."""

    def tend(self, world: World) -> None:
        """Once a tick, for what the class has spawned."""

    def outgoing(self, me: Actor, state: State, blow: Blow) -> None:
        """Change the amount of a blow that it deals in person."""

    def avoid(self, me: Actor, state: State, blow: Blow) -> bool:
        """Whether a blow against it does nothing at all."""
        return False

    def reduce(self, me: Actor, state: State, blow: Blow) -> float:
        """The share to take off a blow against it."""
        return 0.0

    def dealt(self, me: Actor, state: State, blow: Blow) -> None:
        """React to any blow of its own that has landed."""

    def hurt(self, me: Actor, state: State, blow: Blow) -> None:
        """React to any blow that has landed on it, the one that fells it too."""

"""This module has the base class of every fighter class's system."""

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

Me = TypeVar("Me", bound=Actor)
State = TypeVar("State", bound=Component)
Figures = TypeVar("Figures", bound=Record)
Extra = TypeVar("Extra", bound=Component)


class ClassSystem(System, Generic[Me, State, Figures]):
    """These are the hooks that an `Ability` and a `Skill` share."""

    _actor_type: type[Me]

    def __init__(self, field: AbilityContext, figures: Figures) -> None:
        self.field = field
        self.figures = figures
        self.state_type: type[State] = self.types()[0]

    @classmethod
    def types(cls) -> tuple[Any, ...]:
        """This returns the two classes given in the square brackets: the component's, and the tuning's."""
        return get_args(cls.__orig_bases__[0])  # type: ignore[attr-defined]

    def actor(self, world: World, entity: Entity, gladiator: Gladiator | None = None) -> Me:
        """This returns the `me` that hooks receive for the `entity` in `world`, which has `gladiator`."""
        return self._actor_type(self.field, world, entity, gladiator)

    def process(self, world: World) -> None:
        """This calls `tick` for each living gladiator of the class in `world`, and then `tend`.

        It does nothing while the match is stopped. Override those two hooks instead of this method.
        """
        if world.single(Match).stopped:
            return
        if type(self).tick is not ClassSystem.tick:
            tick, actor, field = self.tick, self._actor_type, self.field
            for entity, state, gladiator, _ in world.query(self.state_type, Gladiator, Combatant):
                tick(actor(field, world, entity, gladiator), state)
        self.tend(world)

    def minions(self, world: World, kind: type[Extra]) -> Iterator[tuple[Me, Entity, Extra]]:
        """This yields `(owner, entity, component)` for each minion in `world` with a component of class
        `kind`.

        `owner` is the `Actor` that spawned the minion, and may be knocked out.
        """
        for entity, extra, minion in world.query(kind, Minion):
            yield self._actor_type(self.field, world, minion.owner), entity, extra

    def tick(self, me: Me, state: State) -> None:
        """This hook runs once per tick for each living gladiator of the class, before bodies move."""

    def tend(self, world: World) -> None:
        """This hook runs once per tick, after `tick`. Use it to update the class's minions in `world`."""

    def outgoing(self, me: Me, state: State, blow: Blow) -> None:
        """This hook may change `blow.amount`, in HP, for a "contact" blow that the gladiator deals."""

    def avoid(self, me: Me, state: State, blow: Blow) -> bool:
        """This hook returns True to cancel a `blow` against the gladiator, and in a duel its stun too."""
        return False

    def reduce(self, me: Me, state: State, blow: Blow) -> float:
        """This hook returns the fraction to take off a `blow` against the gladiator. The limit is 0.9."""
        return 0.0

    def dealt(self, me: Me, state: State, blow: Blow) -> None:
        """This hook runs after any `blow` by the gladiator has landed. `blow.amount` is the final damage."""

    def hurt(self, me: Me, state: State, blow: Blow) -> None:
        """This hook runs after any `blow` has landed on the gladiator, even one that knocks it out."""


class Ability(ClassSystem[Actor, State, Figures]):
    """An ability is the system behind a fighter class. It runs in the duel and in the Coliseum.

    Subclass `Ability[YourComponent, YourTuning]` and override the hooks that you need. The component holds
    one gladiator's state, and needs a default for every field. The tuning is a `Record` with the keys of the
    `ability` table of the class's sheet, and is available as `self.figures`.

    In each hook, `me` is the gladiator's `Actor`, and `state` is its component. Damage passes through
    `outgoing`, `avoid` and `reduce`; then HP is taken; then `dealt` and `hurt` run.
    """

    _actor_type = Actor

"""The one way in which damage is dealt between classes: outgoing, avoid, reduce, apply, react.

Each stage runs for all of a tick's blows before the next begins, so nobody gains by being first.
"""

from collections.abc import Sequence
from typing import Any

from game.abilities.ability import Ability, Blow
from game.abilities.actor import Actor
from game.abilities.context import AbilityContext
from game.components import Health, Match
from game.components.gladiator import Avoided, Dealt, Gladiator, Struck
from game.engine.component import Component, Entity
from game.engine.world import System, World
from game.systems.blows import NOBODY, modified
from game.systems.damage import wound

MOST_ROUNDS = 8  # of reactions to reactions, so that no two abilities can answer each other for ever


class PipelineSystem(System):
    """Deals everything that was struck on this tick, and whatever that provokes."""

    def __init__(self, field: AbilityContext) -> None:
        self._field = field

    def process(self, world: World) -> None:
        if not world.single(Match).stopped:
            self.deal(world, [])

    def deal(self, world: World, blows: Sequence[Blow]) -> None:
        for _ in range(MOST_ROUNDS):
            if struck := world.take(Struck):
                real = [s for s in struck if _can_be_hurt(world, s.victim)]
                blows = [*blows, *(Blow(s.dealer, s.victim, s.amount, s.kind) for s in real)]
            if not blows:
                return
            self._run(world, blows)
            blows = []

    def run_pipeline(self, world: World, blows: Sequence[Blow]) -> None:
        """The hook by which `deal_damage` finds this system."""
        self.deal(world, blows)

    def _run(self, world: World, blows: Sequence[Blow]) -> None:
        parties = [(blow, self._party(world, blow.dealer), self._party(world, blow.victim)) for blow in blows]
        for blow, dealer, _ in parties:
            if dealer and blow.kind == "contact":
                dealer[0].outgoing(*dealer[1:], blow)
        for blow, _, victim in parties:
            if victim and victim[0].avoid(*victim[1:], blow):
                blow.avoided = True
                world.emit(Avoided(blow.victim))
        landed = [party for party in parties if not party[0].avoided]
        for blow, _, victim in landed:
            reduction = victim[0].reduce(*victim[1:], blow) if victim else 0.0
            blow.amount = round(
                max(0.0, modified(world, blow) * (1 - min(reduction, self._field.figures.limits.reduction))),
                2,
            )
        for blow, _, _ in landed:
            if world.get(blow.victim, Health).hp > 0:
                wound(world, blow.victim, blow.amount)
            world.emit(Dealt(blow.dealer, blow.victim, blow.amount, blow.kind))
        for blow, dealer, victim in landed:
            if dealer:
                dealer[0].dealt(*dealer[1:], blow)
            if victim:
                victim[0].hurt(*victim[1:], blow)

    def _party(self, world: World, entity: Entity) -> tuple[Ability[Any, Any], Actor, Component] | None:
        """A gladiator's ability, with what its hooks take. A minion or a hazard has none."""
        gladiator = None if entity == NOBODY else world.find(entity, Gladiator)
        if gladiator is None:
            return None
        ability = self._field.abilities[gladiator.kind]
        return ability, Actor(self._field, world, entity, gladiator), world.get(entity, ability.state_type)


def _can_be_hurt(world: World, entity: Entity) -> bool:
    health = world.find(entity, Health) if world.exists(entity) else None
    return health is not None and health.hp > 0

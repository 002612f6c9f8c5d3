"""All damage between classes goes through this pipeline: outgoing, avoid, reduce, apply, react.

Each stage runs for all of a tick's blows before the next begins, so nobody gains by being first.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.abilities.ability import Blow, ClassSystem
from game.abilities.actor import Actor
from game.abilities.context import AbilityContext
from game.components import Health, Match
from game.components.gladiator import Avoided, Dealt, Gladiator, Struck
from game.engine.component import Component, Entity
from game.engine.world import System, World
from game.systems.blows import NOBODY, modified
from game.systems.damage import wound

MOST_ROUNDS = 8  # of reactions to reactions, so that no two abilities can answer each other for ever


class Party(NamedTuple):
    """A party is one gladiator's ability, with the arguments that its hooks take."""

    ability: ClassSystem[Any, Any, Any]
    actor: Actor
    state: Component


class Exchange(NamedTuple):
    """An exchange is a blow with its two parties. A minion or a hazard has no ability, so it is None."""

    blow: Blow
    dealer: Party | None
    victim: Party | None


class PipelineSystem(System):
    """This system deals the damage of every `Struck` event on this tick, and of the reactions to it."""

    def __init__(self, field: AbilityContext) -> None:
        self._field = field

    def process(self, world: World) -> None:
        if not world.single(Match).stopped:
            self.deal(world, [])

    def deal(self, world: World, blows: Sequence[Blow]) -> None:
        for _ in range(MOST_ROUNDS):
            if struck := world.take(Struck):
                real = [s for s in struck if _can_be_hurt(world, s.victim)]
                blows = [*blows, *(_blow_of(world, s) for s in real)]
            if not blows:
                return
            self._run(world, blows)
            blows = []

    def run_pipeline(self, world: World, blows: Sequence[Blow]) -> None:
        """`deal_damage` finds this system through this hook."""
        self.deal(world, blows)

    def _run(self, world: World, blows: Sequence[Blow]) -> None:
        exchanges = [
            Exchange(blow, self._party(world, blow.dealer), self._party(world, blow.victim)) for blow in blows
        ]
        for blow, dealer, _ in exchanges:
            if dealer and blow.kind == "contact":
                dealer.ability.outgoing(dealer.actor, dealer.state, blow)
        for blow, _, victim in exchanges:
            if victim and victim.ability.avoid(victim.actor, victim.state, blow):
                blow.avoided = True
                world.emit(Avoided(blow.victim))
        landed = [exchange for exchange in exchanges if not exchange.blow.avoided]
        for blow, _, victim in landed:
            reduction = victim.ability.reduce(victim.actor, victim.state, blow) if victim else 0.0
            kept = 1 - min(reduction, self._field.figures.limits.reduction)
            blow.amount = round(max(0.0, modified(world, blow) * kept), 2)
        for blow, _, _ in landed:
            if world.get(blow.victim, Health).hp > 0:
                wound(world, blow.victim, blow.amount)
            world.emit(Dealt(blow.dealer, blow.victim, blow.amount, blow.kind))
        for blow, dealer, victim in landed:
            if dealer:
                dealer.ability.dealt(dealer.actor, dealer.state, blow)
            if victim:
                victim.ability.hurt(victim.actor, victim.state, blow)

    def _party(self, world: World, entity: Entity) -> Party | None:
        gladiator = None if entity == NOBODY else world.find(entity, Gladiator)
        if gladiator is None:
            return None
        ability = self._field.abilities[gladiator.kind]
        return Party(ability, ability.actor(world, entity, gladiator), world.get(entity, ability.state_type))


def _blow_of(world: World, struck: Struck) -> Blow:
    blow = Blow(struck.dealer, struck.victim, struck.amount, struck.kind)
    for block in world.schedule.hooks("block_blow") if struck.blockable else ():
        block(world, blow, struck.dealer)
    return blow


def _can_be_hurt(world: World, entity: Entity) -> bool:
    health = world.find(entity, Health) if world.exists(entity) else None
    return health is not None and health.hp > 0

"""Hex: mends itself, shrugs off part of every blow, and keeps away."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share


class Mending(Component):
    next_in: float = 0.0


class Figures(Record, frozen=True):
    every: Positive
    heals: Amount
    heals_a_level: Amount
    reduction: Share
    near: Positive
    xp: Amount


class Hex(Ability[Mending, Figures]):
    def tick(self, me: Actor, state: Mending) -> None:
        figures = self.figures
        state.next_in = me.count_down(state.next_in)
        if not state.next_in and me.heal(figures.heals + figures.heals_a_level * me.level_ups):
            state.next_in = me.cooldown(figures.every)
            me.gain_xp(figures.xp)
            me.flourish()
        if me.distance <= figures.near:
            me.flee()
        me.show(1 - state.next_in / figures.every, active=state.next_in > 0)

    def reduce(self, me: Actor, state: Mending, blow: Blow) -> float:
        return self.figures.reduction


FIGHTER = FighterClass("hex", Hex)

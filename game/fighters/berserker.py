"""Berserker: the less HP it has, the harder it hits."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Record, Share


class Rage(Component):
    """It remembers nothing."""


class Figures(Record, frozen=True):
    most_extra: Amount
    extra_a_level: Amount
    enraged_below: Share
    xp: Amount


class Berserker(Ability[Rage, Figures]):
    def tick(self, me: Actor, state: Rage) -> None:
        me.show(1 - me.hp_share, active=me.hp_share < self.figures.enraged_below)

    def outgoing(self, me: Actor, state: Rage, blow: Blow) -> None:
        most_extra = self.figures.most_extra + self.figures.extra_a_level * me.level_ups
        blow.amount *= 1 + most_extra * (1 - me.hp_share)
        blow.special = me.hp_share < self.figures.enraged_below

    def dealt(self, me: Actor, state: Rage, blow: Blow) -> None:
        if blow.special:
            me.gain_xp(self.figures.xp)
            me.flourish()


FIGHTER = FighterClass("berserker", Berserker)

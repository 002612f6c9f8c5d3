"""Critical: many of its blows deal triple damage."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share


class Luck(Component):
    """It remembers nothing."""


class Figures(Record, frozen=True):
    chance: Share
    chance_a_level: Share
    multiplier: Positive
    xp: Amount


class Critical(Ability[Luck, Figures]):
    def outgoing(self, me: Actor, state: Luck, blow: Blow) -> None:
        if me.chance(self.figures.chance + self.figures.chance_a_level * me.level_ups):
            blow.amount *= self.figures.multiplier
            blow.special = True

    def dealt(self, me: Actor, state: Luck, blow: Blow) -> None:
        if blow.special:
            me.gain_xp(self.figures.xp)
            me.flourish(me.place_of(blow.victim))


FIGHTER = FighterClass("crit", Critical)

"""Ninja: some blows miss it."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Record, Share


class Reflexes(Component):
    """It remembers nothing."""


class Figures(Record, frozen=True):
    chance: Share
    chance_a_level: Share
    xp: Amount


class Ninja(Ability[Reflexes, Figures]):
    def avoid(self, me: Actor, state: Reflexes, blow: Blow) -> bool:
        if blow.kind == "lingering" or not me.chance(
            self.figures.chance + self.figures.chance_a_level * me.level_ups
        ):
            return False
        me.gain_xp(self.figures.xp)
        me.flourish()
        return True


FIGHTER = FighterClass("ninja", Ninja)

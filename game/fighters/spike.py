"""Spike: whoever strikes it in person is hurt in return."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Record


class Thorns(Component):
    """It remembers nothing."""


class Figures(Record, frozen=True):
    reflects: Amount
    reflects_a_level: Amount
    xp: Amount


class Spike(Ability[Thorns, Figures]):
    def hurt(self, me: Actor, state: Thorns, blow: Blow) -> None:
        if blow.kind == "contact":
            me.strike(
                blow.dealer, self.figures.reflects + self.figures.reflects_a_level * me.level_ups, "reflected"
            )
            me.gain_xp(self.figures.xp)
            me.flourish()


FIGHTER = FighterClass("spike", Spike)

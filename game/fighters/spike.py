"""Spike: whoever strikes it in person is hurt in return."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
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


class Stance(Component):
    """It remembers nothing."""


class BristleFigures(Record, frozen=True):
    returns: Amount
    reflects_a_level: Amount
    xp: Amount


class Bristle(Skill[Stance, BristleFigures]):
    """A stance that returns a strike to its dealer, with interest."""

    def avoid(self, me: Duelist, state: Stance, blow: Blow) -> bool:
        if blow.kind != "contact" or not me.is_active():
            return False
        extra = blow.amount * self.figures.returns + self.figures.reflects_a_level * me.level_ups
        me.start("thorns")
        me.hit(blow.dealer, "thorns", power=1 + extra / (me.frames_of("thorns").damage or 1))
        me.gain_xp(self.figures.xp)
        me.cue("returned", me.place_of(blow.dealer))
        return True


FIGHTER = FighterClass("spike", Spike, skill=Bristle)

"""Ninja: some blows miss it."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import unit
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share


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


class Shadow(Component):
    extra_time: float = 0.0


class VanishFigures(Record, frozen=True):
    behind: Positive
    lasts_a_level: Amount
    xp: Amount


class Vanish(Skill[Shadow, VanishFigures]):
    """It vanishes for an instant, and reappears behind a rival who struck."""

    def begin(self, me: Duelist, state: Shadow) -> None:
        state.extra_time = self.figures.lasts_a_level * me.level_ups

    def release(self, me: Duelist, state: Shadow) -> None:
        if me.move == "skill":
            me.cue("vanish")

    def active(self, me: Duelist, state: Shadow) -> None:
        if me.move == "skill":
            me.pass_through()
            state.extra_time = me.prolong(state.extra_time)

    def avoid(self, me: Duelist, state: Shadow, blow: Blow) -> bool:
        if not me.is_active():
            return False
        if blow.kind == "contact":
            striker = me.place_of(blow.dealer)
            me.put(me.entity, striker + unit(striker - me.place) * self.figures.behind)
            me.start("backstab")
            me.gain_xp(self.figures.xp)
            me.cue("appear")
        return True


FIGHTER = FighterClass("ninja", Ninja, skill=Vanish)

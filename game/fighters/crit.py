"""Critical: many of its blows deal triple damage."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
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


class Edge(Component):
    """It remembers nothing."""


class LungeFigures(Figures, frozen=True):
    speed: Amount


class Lunge(Skill[Edge, LungeFigures]):
    """A slow lunge, always critical as a counter-hit."""

    def active(self, me: Duelist, state: Edge) -> None:
        me.rush(self.figures.speed)

    def outgoing(self, me: Duelist, state: Edge, blow: Blow) -> None:
        chance = self.figures.chance + self.figures.chance_a_level * me.level_ups
        if not blow.blocked and ((blow.counter and blow.move == "skill") or me.chance(chance)):
            blow.amount *= self.figures.multiplier
            blow.special = True

    def dealt(self, me: Duelist, state: Edge, blow: Blow) -> None:
        if blow.special:
            me.gain_xp(self.figures.xp)
            me.cue("critical", me.place_of(blow.victim))


FIGHTER = FighterClass("crit", Critical, skill=Lunge)

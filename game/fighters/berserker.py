"""Berserker: the less HP it has, the harder it hits."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.components import Health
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


class Fury(Component):
    """`speed` is that of its leap."""

    speed: float = 0.0


class LeapFigures(Figures, frozen=True):
    costs: Share
    farthest: Amount
    lands_at: Amount


class Leap(Skill[Fury, LeapFigures]):
    """An armoured leap, paid for in HP. The less HP it has, the harder it hits."""

    def begin(self, me: Duelist, state: Fury) -> None:
        figures, health = self.figures, me.world.get(me.entity, Health)
        health.hp -= min(figures.costs * health.max_hp, health.hp / 2)  # the price never knocks it out
        distance = max(0.0, min(me.distance - figures.lands_at, figures.farthest))
        state.speed = distance / max(me.dt, me.frames_of("skill").active_from)
        me.cue("pay")

    def wind_up(self, me: Duelist, state: Fury) -> None:
        me.slide(me.facing * state.speed)

    def release(self, me: Duelist, state: Fury) -> None:
        me.cue("land", me.place + me.facing)

    def outgoing(self, me: Duelist, state: Fury, blow: Blow) -> None:
        most_extra = self.figures.most_extra + self.figures.extra_a_level * me.level_ups
        blow.amount *= 1 + most_extra * (1 - me.hp_share)

    def dealt(self, me: Duelist, state: Fury, blow: Blow) -> None:
        if me.hp_share < self.figures.enraged_below and not blow.blocked:
            me.gain_xp(self.figures.xp)


FIGHTER = FighterClass("berserker", Berserker, skill=Leap)

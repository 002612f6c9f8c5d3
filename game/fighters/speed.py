"""Speed: the faster it is, the harder it hits, and now and then it spurts."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record


class Spurt(Component):
    left: float = 0.0


class Figures(Record, frozen=True):
    spurts_a_second: Amount
    spurt_lasts: Positive
    spurt: Positive
    speed_a_level: Amount
    damage_a_speed: Amount
    xp: Amount


class Speed(Ability[Spurt, Figures]):
    def tick(self, me: Actor, state: Spurt) -> None:
        figures = self.figures
        state.left = me.count_down(state.left)
        if not state.left and me.chance(figures.spurts_a_second * me.dt):
            state.left = figures.spurt_lasts
            me.flourish()
        me.hasten((1 + figures.speed_a_level * me.level_ups) * (figures.spurt if state.left else 1))
        me.show(state.left / figures.spurt_lasts, active=state.left > 0)

    def outgoing(self, me: Actor, state: Spurt, blow: Blow) -> None:
        blow.amount *= 1 + self.figures.damage_a_speed * me.gladiator.speed * me.gladiator.haste

    def dealt(self, me: Actor, state: Spurt, blow: Blow) -> None:
        if state.left:
            me.gain_xp(self.figures.xp)


FIGHTER = FighterClass("speed", Speed)

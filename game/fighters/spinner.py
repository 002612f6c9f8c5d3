"""Spinner: each hit makes the next stronger, until it touches a wall."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Count, Record


class Spin(Component):
    combo: int = 0


class Figures(Record, frozen=True):
    gain_a_hit: Amount
    gain_a_level: Amount
    longest: Count
    xp: Amount


class Spinner(Ability[Spin, Figures]):
    def tick(self, me: Actor, state: Spin) -> None:
        if me.at_wall:
            state.combo = 0
        me.show(state.combo / max(1, self.figures.longest), active=state.combo > 0)

    def outgoing(self, me: Actor, state: Spin, blow: Blow) -> None:
        gain = self.figures.gain_a_hit * (1 + self.figures.gain_a_level * me.level_ups)
        blow.amount *= 1 + gain * state.combo

    def dealt(self, me: Actor, state: Spin, blow: Blow) -> None:
        if state.combo:
            me.gain_xp(self.figures.xp)
            me.flourish()
        state.combo = min(state.combo + 1, self.figures.longest)


FIGHTER = FighterClass("spinner", Spinner)

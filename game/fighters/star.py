"""Star: gathers energy, hits harder while it has plenty, and spends it on a burst of speed."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record


class Energy(Component):
    stored: float = 0.0
    burst_left: float = 0.0


class Figures(Record, frozen=True):
    charge: Amount
    charge_a_level: Amount
    full: Positive
    strong_above: Amount
    damage: Positive
    burst: Positive
    burst_lasts: Positive
    xp: Amount


class Star(Ability[Energy, Figures]):
    def tick(self, me: Actor, state: Energy) -> None:
        figures = self.figures
        state.burst_left = me.count_down(state.burst_left)
        rate = min(
            figures.charge * (1 + figures.charge_a_level * me.level_ups), figures.full / me.cooldown(me.dt)
        )
        state.stored += rate * me.dt
        if state.stored >= figures.full - 1e-9:
            state.stored, state.burst_left = 0.0, figures.burst_lasts
            me.gain_xp(figures.xp)
            me.flourish()
        if state.burst_left:
            me.hasten(figures.burst)
        me.show(state.stored / figures.full, active=state.stored > figures.strong_above)

    def outgoing(self, me: Actor, state: Energy, blow: Blow) -> None:
        if state.stored > self.figures.strong_above:
            blow.amount *= self.figures.damage


FIGHTER = FighterClass("star", Star)

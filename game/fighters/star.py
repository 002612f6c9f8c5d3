"""Star: gathers energy, hits harder while it has plenty, and spends it on a burst of speed."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share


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


class Glow(Component):
    """Its energy now, and what it spent on its last rush, each from 0 to 1."""

    stored: float = 0.5
    spent: float = 0.0


class CometFigures(Record, frozen=True):
    charges_in: Positive
    charge_a_level: Amount
    speed: Amount
    when_empty: Share
    xp: Amount


class Comet(Skill[Glow, CometFigures]):
    """It spends all its energy on a rush, which goes as far and hits as hard as it had energy."""

    def tick(self, me: Duelist, state: Glow) -> None:
        rate = (1 + self.figures.charge_a_level * me.level_ups) / self.figures.charges_in
        state.stored = min(1.0, state.stored + rate * me.dt)
        me.show(state.stored)

    def begin(self, me: Duelist, state: Glow) -> None:
        state.spent, state.stored = state.stored, 0.0
        me.gain_xp(self.figures.xp * state.spent)

    def release(self, me: Duelist, state: Glow) -> None:
        me.cue("launch")

    def active(self, me: Duelist, state: Glow) -> None:
        me.rush(self.figures.speed * self._strength(state))

    def outgoing(self, me: Duelist, state: Glow, blow: Blow) -> None:
        if blow.move == "skill":
            blow.amount *= self._strength(state)

    def _strength(self, state: Glow) -> float:
        return self.figures.when_empty + (1 - self.figures.when_empty) * state.spent


FIGHTER = FighterClass("star", Star, skill=Comet)

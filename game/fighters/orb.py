"""Orb: pulls enemies in with pulses of gravity, and throws them off when it is hurt."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.abilities.ground import unit
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record


class Gravity(Component):
    pulse_left: float = 0.0
    resting: float = 0.0


class Figures(Record, frozen=True):
    near: Positive
    pulse: Positive
    rest: Positive
    pull: Amount
    pull_a_level: Amount
    repels: Amount
    xp_a_frame: Amount


class Orb(Ability[Gravity, Figures]):
    def tick(self, me: Actor, state: Gravity) -> None:
        figures = self.figures
        state.pulse_left, state.resting = me.count_down(state.pulse_left), me.count_down(state.resting)
        if not state.resting and me.distance <= figures.near:
            state.pulse_left, state.resting = figures.pulse, figures.pulse + me.cooldown(figures.rest)
            me.flourish(size=figures.near)
        if state.pulse_left and (near := me.enemies_within(figures.near)):
            for enemy in near:
                me.push(
                    enemy, unit(me.place - me.place_of(enemy)) * figures.pull * self._gravity(me) * me.frames
                )
            me.gain_xp(figures.xp_a_frame * me.frames)
        me.show(1 - state.resting / (figures.pulse + figures.rest), active=state.resting > figures.rest - 0.3)

    def hurt(self, me: Actor, state: Gravity, blow: Blow) -> None:
        if blow.kind != "lingering":
            for enemy in me.enemies_within(self.figures.near):
                me.push(enemy, unit(me.place_of(enemy) - me.place) * self.figures.repels * self._gravity(me))

    def _gravity(self, me: Actor) -> float:
        return 1 + self.figures.pull_a_level * me.level_ups


FIGHTER = FighterClass("orb", Orb)

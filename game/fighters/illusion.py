"""Illusion: near defeat, it leaves a clone to take the blows while it mends."""

from game.abilities import Ability, Actor, FighterClass
from game.components.gladiator import Taunt
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share

UNBREAKABLE = 1e9  # HP: a clone always lasts its time


class Mirage(Component):
    primed: bool = True
    waiting: float = 0.0
    hiding: float = 0.0


class Figures(Record, frozen=True):
    below: Share
    clone_lasts: Positive
    lasts_a_level: Amount
    waits: Positive
    taunts_within: Positive
    regenerates: Amount
    xp: Amount


class Illusion(Ability[Mirage, Figures]):
    def tick(self, me: Actor, state: Mirage) -> None:
        figures = self.figures
        state.waiting, state.hiding = me.count_down(state.waiting), me.count_down(state.hiding)
        state.primed = state.primed or me.hp_share > figures.below
        if state.primed and not state.waiting and me.hp_share < figures.below:
            lasts = figures.clone_lasts + figures.lasts_a_level * me.level_ups
            state.primed, state.waiting, state.hiding = False, me.cooldown(figures.waits), lasts
            radius = me.field.figures.combat.radius
            me.spawn("clone", lasts, Taunt(figures.taunts_within), hp=UNBREAKABLE, radius=radius)
            me.flourish()
            me.put(me.entity, me.place - me.to_target * 2.5 * radius)
            me.gain_xp(figures.xp)
        if state.hiding:
            me.heal(figures.regenerates * me.dt)
        me.show(1 - state.waiting / figures.waits, active=state.hiding > 0)


FIGHTER = FighterClass("illusion", Illusion)

"""Tank: raises a shield that nothing gets through."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record


class Shield(Component):
    up_for: float = 0.0
    down_for: float = 0.0


class Figures(Record, frozen=True):
    lasts: Positive
    lasts_a_level: Amount
    down: Positive
    near: Positive
    xp: Amount


class Tank(Ability[Shield, Figures]):
    def tick(self, me: Actor, state: Shield) -> None:
        figures = self.figures
        if state.up_for:
            state.up_for = me.count_down(state.up_for)
        else:
            state.down_for = me.count_down(state.down_for)
            if not state.down_for and me.distance <= figures.near:
                state.up_for = figures.lasts + figures.lasts_a_level * me.level_ups
                state.down_for = me.cooldown(figures.down)
        me.show(1.0 if state.up_for else 1 - state.down_for / figures.down, active=state.up_for > 0)

    def avoid(self, me: Actor, state: Shield, blow: Blow) -> bool:
        if state.up_for:
            me.gain_xp(self.figures.xp)
            me.flourish()
        return state.up_for > 0


FIGHTER = FighterClass("tank", Tank)

"""Tank: raises a shield that nothing gets through."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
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


class Brace(Component):
    extra_time: float = 0.0


class BulwarkFigures(Record, frozen=True):
    lasts_a_level: Amount
    xp: Amount


class Bulwark(Skill[Brace, BulwarkFigures]):
    """A raised shield, which stops every blow, and shoves whoever struck in person."""

    def begin(self, me: Duelist, state: Brace) -> None:
        state.extra_time = self.figures.lasts_a_level * me.level_ups

    def active(self, me: Duelist, state: Brace) -> None:
        if me.move == "skill":
            me.face_target()
            state.extra_time = me.prolong(state.extra_time)

    def avoid(self, me: Duelist, state: Brace, blow: Blow) -> bool:
        if blow.kind == "lingering" or not (me.is_active() or me.move == "bash"):
            return False
        me.gain_xp(self.figures.xp)
        me.cue("stopped")
        if blow.kind == "contact" and me.move == "skill":
            me.start("bash")
        return True


FIGHTER = FighterClass("tank", Tank, skill=Bulwark)

"""Spinner: each hit makes the next stronger, until it touches a wall."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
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


class Whirl(Component):
    way: tuple[float, float] = (1.0, 0.0)
    turns: int = 0
    hits: int = 0


class WhirlwindFigures(Record, frozen=True):
    speed: Amount
    turns: Count
    gain_a_hit: Amount
    gain_a_level: Amount
    xp: Amount


class Whirlwind(Skill[Whirl, WhirlwindFigures]):
    """A spin that travels in a straight line. Each of its hits deals more than the last."""

    def begin(self, me: Duelist, state: Whirl) -> None:
        state.way, state.turns, state.hits = (me.facing.real, me.facing.imag), 0, 0

    def active(self, me: Duelist, state: Whirl) -> None:
        if me.move == "spin":
            me.slide(complex(*state.way) * self.figures.speed)

    def end(self, me: Duelist, state: Whirl) -> None:
        if me.move != "last_spin":
            state.turns += 1
            me.start("spin" if state.turns < self.figures.turns else "last_spin")

    def outgoing(self, me: Duelist, state: Whirl, blow: Blow) -> None:
        if blow.move in ("spin", "last_spin"):
            gain = self.figures.gain_a_hit * (1 + self.figures.gain_a_level * me.level_ups)
            blow.amount *= 1 + gain * state.hits

    def dealt(self, me: Duelist, state: Whirl, blow: Blow) -> None:
        if blow.move in ("spin", "last_spin") and not blow.blocked:
            me.gain_xp(self.figures.xp if state.hits else 0)
            state.hits += 1


FIGHTER = FighterClass("spinner", Spinner, skill=Whirlwind)

"""Speed: the faster it is, the harder it hits, and now and then it spurts."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import length, unit
from game.engine.component import Component
from game.engine.data import Amount, Count, Positive, Record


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


class Rush(Component):
    """`side` is the direction, from the rival, in which the rush ends."""

    side: tuple[float, float] = (0.0, 1.0)
    jabs_left: int = 0


class FlurryFigures(Record, frozen=True):
    speed: Positive
    stops_at: Positive
    jabs: Count
    speed_a_level: Amount
    xp: Amount


class Flurry(Skill[Rush, FlurryFigures]):
    """A rush round to the rival's side, some jabs, and a finisher."""

    def tick(self, me: Duelist, state: Rush) -> None:
        me.hasten(1 + self.figures.speed_a_level * me.level_ups)

    def begin(self, me: Duelist, state: Rush) -> None:
        side = unit(me.side - me.facing * 0.75)  # any farther round, and one would hide the other
        state.side, state.jabs_left = (side.real, side.imag), self.figures.jabs

    def active(self, me: Duelist, state: Rush) -> None:
        if me.move == "skill":
            way = me.place_of(me.aim) + complex(*state.side) * self.figures.stops_at - me.place
            me.pass_through()
            me.slide(unit(way) * min(self.figures.speed, length(way) / me.dt))
            me.face_target()

    def end(self, me: Duelist, state: Rush) -> None:
        if me.move != "finisher":
            me.start("jab" if state.jabs_left else "finisher")
            state.jabs_left -= 1

    def dealt(self, me: Duelist, state: Rush, blow: Blow) -> None:
        if blow.move in ("jab", "finisher") and not blow.blocked:
            me.gain_xp(self.figures.xp)


FIGHTER = FighterClass("speed", Speed, skill=Flurry)

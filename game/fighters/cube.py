"""Cube: shoves enemies far, and is hardly moved itself."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import unit
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share


class Heft(Component):
    resting: float = 0.0


class Figures(Record, frozen=True):
    force: Amount
    force_a_level: Amount
    px_a_force: Amount
    rest: Positive
    footing: Share
    xp: Amount


class Cube(Ability[Heft, Figures]):
    def tick(self, me: Actor, state: Heft) -> None:
        me.gladiator.footing = self.figures.footing
        state.resting = me.count_down(state.resting)
        me.show(1 - state.resting / self.figures.rest, active=not state.resting)

    def dealt(self, me: Actor, state: Heft, blow: Blow) -> None:
        if state.resting:
            return
        force, place = (
            self.figures.force + self.figures.force_a_level * me.level_ups,
            me.place_of(blow.victim),
        )
        me.push(blow.victim, unit(place - me.place) * force * self.figures.px_a_force)
        me.gain_xp(self.figures.xp)
        me.flourish(place)
        state.resting = me.cooldown(self.figures.rest)


class Mass(Component):
    """It remembers nothing."""


class RamFigures(Record, frozen=True):
    speed: Amount
    force_a_level: Amount
    footing: Share
    xp: Amount


class Ram(Skill[Mass, RamFigures]):
    """An armoured shove, all the way to the ropes."""

    def tick(self, me: Duelist, state: Mass) -> None:
        me.gladiator.footing = self.figures.footing

    def active(self, me: Duelist, state: Mass) -> None:
        me.rush(self.figures.speed)

    def outgoing(self, me: Duelist, state: Mass, blow: Blow) -> None:
        if blow.move == "skill":
            blow.amount *= 1 + self.figures.force_a_level * me.level_ups

    def dealt(self, me: Duelist, state: Mass, blow: Blow) -> None:
        if blow.move == "skill" and not blow.blocked:
            me.gain_xp(self.figures.xp)
            me.cue("shove", me.place_of(blow.victim))


FIGHTER = FighterClass("cube", Cube, skill=Ram)

"""Prism: refracts to another place at random, and hits harder than most."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record


class Refraction(Component):
    resting: float = 0.0


class Figures(Record, frozen=True):
    teleports_a_second: Amount
    reach: Positive
    reach_a_level: Amount
    damage: Positive
    xp: Amount


class Prism(Ability[Refraction, Figures]):
    def tick(self, me: Actor, state: Refraction) -> None:
        figures = self.figures
        state.resting = me.count_down(state.resting)
        if not state.resting and me.chance(figures.teleports_a_second * me.dt):
            me.flourish()
            me.put(
                me.entity, me.place + me.random_way() * (figures.reach + figures.reach_a_level * me.level_ups)
            )
            me.flourish()
            me.gain_xp(figures.xp)
            state.resting = me.cooldown(0)
        me.show(1 - state.resting / max(me.dt, me.cooldown(0)))

    def outgoing(self, me: Actor, state: Refraction, blow: Blow) -> None:
        blow.amount *= self.figures.damage


class Blinked(Component):
    """`origin` is where its last teleport began."""

    origin: tuple[float, float] = (0.0, 0.0)


class BlinkFigures(Record, frozen=True):
    reach: Positive
    reach_a_level: Amount
    xp: Amount


class Blink(Skill[Blinked, BlinkFigures]):
    """A teleport the way that the player is walking, or forward, and a strike on arriving."""

    def end(self, me: Duelist, state: Blinked) -> None:
        if me.move == "skill":
            state.origin = me.place.real, me.place.imag
            me.cue("leave")
            reach = self.figures.reach + self.figures.reach_a_level * me.level_ups
            me.put(me.entity, me.place + (me.walking or me.facing) * reach)
            me.cue("arrive")
            me.gain_xp(self.figures.xp)
            me.start("arrival")


FIGHTER = FighterClass("prism", Prism, skill=Blink)

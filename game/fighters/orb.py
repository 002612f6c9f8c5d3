"""Orb: pulls enemies in with pulses of gravity, and throws them off when it is hurt."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import length, unit
from game.components.markers import Danger
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record
from game.engine.world import World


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


class Focus(Component):
    """It remembers nothing."""


class Well(Component):
    """It pulls from `radius` until it collapses, in `seconds_left`."""

    radius: float
    seconds_left: float


class SingularityFigures(Record, frozen=True):
    ahead: Amount
    radius: Positive
    lasts: Positive
    pull: Amount
    pull_a_level: Amount
    xp_a_second: Amount


class Singularity(Skill[Focus, SingularityFigures]):
    """A well that drags the rival in, and then collapses."""

    def release(self, me: Duelist, state: Focus) -> None:
        figures = self.figures
        danger = Danger(me.frames_of("collapse").reach, me.entity)
        well = me.spawn("well", 2 * figures.lasts, Well(figures.radius, figures.lasts), danger)
        me.put(well, me.place + me.facing * figures.ahead)
        me.cue("open", me.place_of(well))

    def tend(self, world: World) -> None:
        figures = self.figures
        for me, entity, well in self.minions(world, Well):
            centre, well.seconds_left = me.place_of(entity), me.count_down(well.seconds_left)
            step = figures.pull * (1 + figures.pull_a_level * me.level_ups) * me.power * me.dt
            for enemy in me.enemies_within(well.radius, centre):
                way = centre - me.place_of(enemy)
                me.put(enemy, me.place_of(enemy) + unit(way) * min(step, length(way)))
                me.gain_xp(figures.xp_a_second * me.dt)
            if not well.seconds_left:
                me.blast("collapse", centre)
                world.despawn(entity)


FIGHTER = FighterClass("orb", Orb, skill=Singularity)

"""Illusion: near defeat, it leaves a clone to take the blows while it mends."""

from game.abilities import Ability, Actor, Duelist, FighterClass, Skill
from game.abilities.ground import unit
from game.components import Health
from game.components.gladiator import Taunt
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share
from game.engine.world import World

UNBREAKABLE = 1e9  # HP: damage alone never removes a clone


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


class Sidestep(Component):
    way: tuple[float, float] = (0.0, 1.0)


class Clone(Component):
    """It draws the rival's attention, and dazes whoever breaks it."""


class DoubleFigures(Record, frozen=True):
    speed: Amount
    lasts: Positive
    lasts_a_level: Amount
    taunts_within: Positive
    xp: Amount


class Double(Skill[Sidestep, DoubleFigures]):
    """It leaves a clone, and steps aside."""

    def release(self, me: Duelist, state: Sidestep) -> None:
        figures, way = (
            self.figures,
            unit(me.side - me.facing * 0.7),
        )  # a little back, so that both can be seen
        state.way = way.real, way.imag
        taunt = Taunt(figures.taunts_within * me.field.figures.duel.px_a_unit)
        lasts = figures.lasts + figures.lasts_a_level * me.level_ups
        me.spawn("clone", lasts, Clone(), taunt, hp=UNBREAKABLE)
        me.gain_xp(figures.xp)
        me.cue("split")

    def active(self, me: Duelist, state: Sidestep) -> None:
        me.slide(complex(*state.way) * self.figures.speed)

    def tend(self, world: World) -> None:
        for me, entity, _ in self.minions(world, Clone):
            health = world.get(entity, Health)
            if health.hp < health.max_hp:
                health.hp = 0  # it goes at the end of the tick, once the rival has stopped aiming at it
                me.blast("shatter", me.place_of(entity))


FIGHTER = FighterClass("illusion", Illusion, skill=Double)

"""Archer: shoots from afar, and backs away from whoever comes near."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import length
from game.content.gladiators import FRAME_RATE
from game.engine.component import Component
from game.engine.data import Amount, Count, Positive, Record, Share
from game.engine.world import World


class Bow(Component):
    drawing: float = 0.0


class Arrow(Component):
    way: tuple[float, float]


class Figures(Record, frozen=True):
    shoots_beyond: Positive
    flees_within: Positive
    backs_off_at: Share
    every: Positive
    damage: Amount
    damage_a_level: Amount
    arrow_speed: Positive
    arrow_lasts: Positive
    xp: Amount
    blockable: Count = 0  # 1 or 0; the recordings of 0.1 lack it


class Archer(Ability[Bow, Figures]):
    def tick(self, me: Actor, state: Bow) -> None:
        figures, distance = self.figures, me.distance
        state.drawing = me.count_down(state.drawing)
        if distance <= figures.shoots_beyond:
            me.flee()
            if distance > figures.flees_within and not me.field.players_steer:
                me.hasten(figures.backs_off_at)
        elif distance < figures.arrow_speed * figures.arrow_lasts * FRAME_RATE / 2:
            me.steer(0)
        if not state.drawing and me.target and me.wants_to_fire(distance > figures.shoots_beyond):
            state.drawing, way = me.cooldown(figures.every), me.to_target
            me.spawn("arrow", figures.arrow_lasts, Arrow((way.real, way.imag)))
            me.flourish()
        me.show(1 - state.drawing / figures.every)

    def tend(self, world: World) -> None:
        figures = self.figures
        for me, entity, arrow in self.minions(world, Arrow):
            place = me.place_of(entity) + complex(*arrow.way) * figures.arrow_speed * me.frames
            me.put(entity, place)
            struck = me.enemies_within(0, place, touching=True)
            if struck:
                damage = figures.damage + figures.damage_a_level * me.level_ups
                me.strike(struck[0], damage, blockable=figures.blockable > 0)
            if (
                struck or length(me.place_of(entity) - place) > figures.arrow_speed * me.frames / 2
            ):  # or a wall
                world.despawn(entity)

    def dealt(self, me: Actor, state: Bow, blow: Blow) -> None:
        if blow.kind == "ranged":
            me.gain_xp(self.figures.xp)


class Quiver(Component):
    """It remembers nothing."""


class LongshotFigures(Record, frozen=True):
    speed: Positive
    damage_a_level: Amount
    xp: Amount


class Longshot(Skill[Quiver, LongshotFigures]):
    """One heavy arrow, which can be sidestepped or guarded."""

    def wind_up(self, me: Duelist, state: Quiver) -> None:
        me.face_target()

    def release(self, me: Duelist, state: Quiver) -> None:
        me.shoot("arrow", self.figures.speed, 1 + self.figures.damage_a_level * me.level_ups)
        me.cue("loose")

    def dealt(self, me: Duelist, state: Quiver, blow: Blow) -> None:
        if blow.move == "arrow" and not blow.blocked:
            me.gain_xp(self.figures.xp)


FIGHTER = FighterClass("archer", Archer, skill=Longshot)

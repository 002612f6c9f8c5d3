"""Pyramid: near an enemy it digs in as a turret, still and hard to hurt."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import length
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share


class Turret(Component):
    dug_in: bool = False


class Figures(Record, frozen=True):
    near: Positive
    reduction: Share
    reduction_a_level: Share
    xp_a_frame: Amount


class Pyramid(Ability[Turret, Figures]):
    def tick(self, me: Actor, state: Turret) -> None:
        near = me.distance <= self.figures.near
        if near and not state.dug_in:
            me.flourish()
        state.dug_in = near
        if near:
            me.steer(0)
            me.gain_xp(self.figures.xp_a_frame * me.frames)
        me.show(near, active=near)

    def reduce(self, me: Actor, state: Turret, blow: Blow) -> float:
        # Its senses are from before this tick's steps, and whoever strikes it in person is near.
        if state.dug_in or (blow.kind == "contact" and not me.field.is_duel):
            return self.figures.reduction + self.figures.reduction_a_level * me.level_ups
        return 0.0


class Roots(Component):
    """`at` is where it is rooted, or None."""

    at: tuple[float, float] | None = None
    next_in: float = 0.0


class BatteryFigures(Record, frozen=True):
    every: Positive
    bolt_speed: Positive
    nearest: Amount
    uproots_at: Positive
    reduction: Share
    reduction_a_level: Share
    xp_a_second: Amount


class Battery(Skill[Roots, BatteryFigures]):
    """It roots as a turret and fires, until it moves, attacks or is moved.

    After its first shot, it holds fire while it guards, and while its rival is too near.
    """

    def release(self, me: Duelist, state: Roots) -> None:
        state.at, state.next_in = (me.place.real, me.place.imag), 0.0
        me.cue("root")

    def tick(self, me: Duelist, state: Roots) -> None:
        figures = self.figures
        is_attacking = me.move not in (None, "skill")
        if state.at and (is_attacking or length(me.place - complex(*state.at)) > figures.uproots_at):
            state.at = None
        me.show(1.0, active=state.at is not None)
        if state.at is None:
            return
        me.gain_xp(figures.xp_a_second * me.dt)
        state.next_in = me.count_down(state.next_in)
        has_room = me.distance >= figures.nearest or me.is_active()
        if has_room and not (state.next_in or me.is_stunned or me.is_guarding):
            state.next_in = figures.every
            me.face_target()
            me.shoot("bolt", figures.bolt_speed)
            me.cue("fire")

    def reduce(self, me: Duelist, state: Roots, blow: Blow) -> float:
        return self.figures.reduction + self.figures.reduction_a_level * me.level_ups if state.at else 0.0


FIGHTER = FighterClass("pyramid", Pyramid, skill=Battery)

"""Pyramid: near an enemy it digs in as a turret, still and hard to hurt."""

from game.abilities import Ability, Actor, Blow, FighterClass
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


FIGHTER = FighterClass("pyramid", Pyramid)

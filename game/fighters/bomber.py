"""Bomber: when hurt, it drops a bomb and runs."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record
from game.engine.world import World


class Satchel(Component):
    reloading: float = 0.0
    fleeing: float = 0.0


class Bomb(Component):
    fuse: float


class Figures(Record, frozen=True):
    fuse: Positive
    blast: Positive
    damage: Amount
    damage_a_level: Amount
    reload: Positive
    flees: Amount
    xp: Amount


class Bomber(Ability[Satchel, Figures]):
    def tick(self, me: Actor, state: Satchel) -> None:
        state.reloading, state.fleeing = me.count_down(state.reloading), me.count_down(state.fleeing)
        if state.fleeing:
            me.flee()
        me.show(1 - state.reloading / self.figures.reload)

    def hurt(self, me: Actor, state: Satchel, blow: Blow) -> None:
        if not state.reloading:
            state.reloading, state.fleeing = me.cooldown(self.figures.reload), self.figures.flees
            me.spawn("bomb", 2 * self.figures.fuse, Bomb(self.figures.fuse))

    def tend(self, world: World) -> None:
        figures = self.figures
        for me, entity, bomb in self.minions(world, Bomb):
            bomb.fuse = me.count_down(bomb.fuse)
            if bomb.fuse:
                continue
            place = me.place_of(entity)
            caught = me.enemies_within(figures.blast, place)
            for enemy in caught:
                me.strike(enemy, figures.damage + figures.damage_a_level * me.level_ups)
            me.gain_xp(figures.xp if caught else 0)
            me.flourish(place, figures.blast)
            world.despawn(entity)


FIGHTER = FighterClass("bomber", Bomber)

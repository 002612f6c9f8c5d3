"""Bomber: when hurt, it drops a bomb and runs."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.components.markers import Danger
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
            danger = Danger(self.figures.blast * me.field.px, me.entity)
            me.spawn("bomb", 2 * self.figures.fuse, Bomb(self.figures.fuse), danger)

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


class Bandolier(Component):
    """It remembers nothing."""


class Grenade(Component):
    """It flies at `velocity` for `flight` seconds, and bursts after `fuse`. `age` is in seconds too."""

    velocity: tuple[float, float]
    flight: float
    fuse: float
    age: float = 0.0


class LobFigures(Record, frozen=True):
    farthest: Positive
    flight: Positive
    fuse: Positive
    damage_a_level: Amount
    xp: Amount


class Lob(Skill[Bandolier, LobFigures]):
    """A bomb, lobbed to where the rival stands."""

    def release(self, me: Duelist, state: Bandolier) -> None:
        figures = self.figures
        velocity = me.facing * min(me.distance, figures.farthest) / figures.flight
        grenade = Grenade((velocity.real, velocity.imag), figures.flight, figures.fuse)
        me.spawn("grenade", 2 * figures.fuse, grenade, Danger(me.frames_of("blast").reach, me.entity))
        me.cue("lob")

    def tend(self, world: World) -> None:
        for me, entity, grenade in self.minions(world, Grenade):
            grenade.age += me.dt
            if grenade.age <= grenade.flight:
                me.put(entity, me.place_of(entity) + complex(*grenade.velocity) * me.dt)
            if grenade.age > grenade.fuse - me.dt / 2:
                me.blast("blast", me.place_of(entity), 1 + self.figures.damage_a_level * me.level_ups)
                world.despawn(entity)

    def dealt(self, me: Duelist, state: Bandolier, blow: Blow) -> None:
        if blow.move == "blast" and not blow.blocked:
            me.gain_xp(self.figures.xp)


FIGHTER = FighterClass("bomber", Bomber, skill=Lob)

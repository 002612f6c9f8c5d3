"""Poison: its hits leave a venom that stacks up, and then it slips away."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import unit
from game.components.gladiator import Combatant, Minion
from game.components.markers import Danger
from game.engine.component import Component, Entity
from game.engine.data import Amount, Count, Positive, Record
from game.engine.world import World


class Fangs(Component):
    retreating: float = 0.0
    corner: tuple[float, float] = (0.0, 0.0)


class Venom(Component):
    victim: Entity
    next_in: float
    stacks: int = 1


class Figures(Record, frozen=True):
    damage: Amount
    damage_a_level: Amount
    every: Positive
    lasts: Positive
    most_stacks: Count
    retreats: Amount
    xp: Amount


class Poison(Ability[Fangs, Figures]):
    def tick(self, me: Actor, state: Fangs) -> None:
        state.retreating = me.count_down(state.retreating)
        if state.retreating:
            me.steer(unit(complex(*state.corner) - me.place))
        me.show(state.retreating / max(me.dt, self.figures.retreats), active=state.retreating > 0)

    def dealt(self, me: Actor, state: Fangs, blow: Blow) -> None:
        if blow.kind == "lingering":
            me.gain_xp(self.figures.xp)
            return
        corner = me.field.ground.farthest_corner(me.place_of(blow.victim))
        state.retreating, state.corner = self.figures.retreats, (corner.real, corner.imag)
        for _, venom, minion in me.world.query(Venom, Minion):
            if venom.victim == blow.victim and minion.owner == me.entity:
                venom.stacks, minion.seconds_left = (
                    min(venom.stacks + 1, self.figures.most_stacks),
                    self.figures.lasts,
                )
                return
        me.spawn("venom", self.figures.lasts, Venom(blow.victim, self.figures.every))

    def tend(self, world: World) -> None:
        figures = self.figures
        for me, entity, venom in self.minions(world, Venom):
            if not (world.exists(venom.victim) and world.find(venom.victim, Combatant)):
                world.despawn(entity)
                continue
            me.put(entity, me.place_of(venom.victim))
            venom.next_in = me.count_down(venom.next_in)
            if not venom.next_in:
                venom.next_in = figures.every
                me.strike(
                    venom.victim,
                    figures.damage * venom.stacks + figures.damage_a_level * me.level_ups,
                    "lingering",
                )
                me.flourish(me.place_of(venom.victim))


class Flask(Component):
    """It remembers nothing."""


class Cloud(Component):
    radius: float
    next_in: float = 0.0


class MiasmaFigures(Record, frozen=True):
    ahead: Amount
    radius: Positive
    lasts: Positive
    every: Positive
    damage: Amount
    damage_a_level: Amount
    xp: Amount


class Miasma(Skill[Flask, MiasmaFigures]):
    """A cloud that hurts whoever stays in it, guard or no guard."""

    def release(self, me: Duelist, state: Flask) -> None:
        figures = self.figures
        cloud = me.spawn("cloud", figures.lasts, Cloud(figures.radius), Danger(figures.radius, me.entity))
        me.put(cloud, me.place + me.facing * figures.ahead)
        me.cue("spread", me.place_of(cloud))

    def tend(self, world: World) -> None:
        figures = self.figures
        for me, entity, cloud in self.minions(world, Cloud):
            cloud.next_in = me.count_down(cloud.next_in)
            for enemy in () if cloud.next_in else me.enemies_within(cloud.radius, me.place_of(entity)):
                cloud.next_in = figures.every
                damage = figures.damage + figures.damage_a_level * me.level_ups
                me.strike(enemy, damage * me.power, "lingering")
                me.gain_xp(figures.xp)
                me.cue("sting", me.place_of(enemy))


FIGHTER = FighterClass("poison", Poison, skill=Miasma)

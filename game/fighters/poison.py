"""Poison: its hits leave a venom that stacks up, and then it slips away."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.abilities.ground import unit
from game.components.gladiator import Combatant, Minion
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


FIGHTER = FighterClass("poison", Poison)

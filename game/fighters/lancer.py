"""Lancer: charges straight through its enemies, then runs until it can charge again."""

from game.abilities import Ability, Actor, FighterClass
from game.abilities.ground import unit
from game.components.gladiator import Intangible
from game.engine.component import Component, Entity
from game.engine.data import Amount, Positive, Record


class Charge(Component):
    left: float = 0.0
    cooling: float = 0.0
    way: tuple[float, float] = (1.0, 0.0)
    run_through: list[Entity] = []


class Figures(Record, frozen=True):
    starts_within: Positive
    speed: Positive
    lasts: Positive
    damage: Amount
    knockback: Amount
    cooldown: Positive
    cooldown_a_level: Amount
    xp: Amount


class Lancer(Ability[Charge, Figures]):
    def tick(self, me: Actor, state: Charge) -> None:
        figures = self.figures
        if not state.left:
            state.cooling = me.count_down(state.cooling)
            if state.cooling:
                me.flee()
            elif me.wants_to_fire(me.distance <= figures.starts_within):
                state.left, state.way, state.run_through = (
                    figures.lasts,
                    (me.to_target.real, me.to_target.imag),
                    [],
                )
                me.world.attach(me.entity, Intangible())
                me.flourish()
        if state.left:
            self._charge(me, state)
        me.show(1 - state.cooling / figures.cooldown, active=state.left > 0)

    def _charge(self, me: Actor, state: Charge) -> None:
        figures, way = self.figures, complex(*state.way)
        me.hasten(0)
        me.put(me.entity, me.place + way * figures.speed * me.frames)
        for enemy in me.enemies_within(me.field.figures.combat.radius, touching=True):
            if enemy not in state.run_through:
                state.run_through.append(enemy)
                me.strike(enemy, me.damage * figures.damage, "contact")
                me.push(enemy, unit(way + me.random_way() * 0.9) * figures.knockback)
                me.gain_xp(figures.xp)
        state.left = me.count_down(state.left)
        if not state.left:
            state.cooling = me.cooldown(figures.cooldown - figures.cooldown_a_level * me.level_ups)
            me.world.detach(me.entity, Intangible)


FIGHTER = FighterClass("lancer", Lancer)

"""Lancer: charges straight through its enemies, then runs until it can charge again."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import unit
from game.components.gladiator import Intangible
from game.engine.component import Component, Entity
from game.engine.data import Amount, Count, Positive, Record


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
    blockable: Count = 0  # 1 or 0; the recordings of 0.1 lack it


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
                me.strike(enemy, me.damage * figures.damage, "contact", blockable=figures.blockable > 0)
                me.push(enemy, unit(way + me.random_way() * 0.9) * figures.knockback)
                me.gain_xp(figures.xp)
        state.left = me.count_down(state.left)
        if not state.left:
            state.cooling = me.cooldown(figures.cooldown - figures.cooldown_a_level * me.level_ups)
            me.world.detach(me.entity, Intangible)


class Couched(Component):
    """It remembers nothing."""


class JoustFigures(Record, frozen=True):
    speed: Positive
    cooldown_a_level: Amount
    xp: Amount


class Joust(Skill[Couched, JoustFigures]):
    """A charge straight through the rival."""

    def begin(self, me: Duelist, state: Couched) -> None:
        me.shorten_cooldown(self.figures.cooldown_a_level * me.level_ups)

    def release(self, me: Duelist, state: Couched) -> None:
        me.cue("charge")

    def active(self, me: Duelist, state: Couched) -> None:
        me.pass_through()
        me.slide(me.facing * self.figures.speed)

    def dealt(self, me: Duelist, state: Couched, blow: Blow) -> None:
        if blow.move == "skill" and not blow.blocked:
            me.gain_xp(self.figures.xp)


FIGHTER = FighterClass("lancer", Lancer, skill=Joust)

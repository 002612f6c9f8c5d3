"""Hex: mends itself, shrugs off part of every blow, and keeps away."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.engine.component import Component
from game.engine.data import Amount, Positive, Record, Share

UNTIL_BROKEN = 3600  # seconds


class Mending(Component):
    next_in: float = 0.0


class Figures(Record, frozen=True):
    every: Positive
    heals: Amount
    heals_a_level: Amount
    reduction: Share
    near: Positive
    xp: Amount


class Hex(Ability[Mending, Figures]):
    def tick(self, me: Actor, state: Mending) -> None:
        figures = self.figures
        state.next_in = me.count_down(state.next_in)
        if not state.next_in and me.heal(figures.heals + figures.heals_a_level * me.level_ups):
            state.next_in = me.cooldown(figures.every)
            me.gain_xp(figures.xp)
            me.flourish()
        if me.distance <= figures.near:
            me.flee()
        me.show(1 - state.next_in / figures.every, active=state.next_in > 0)

    def reduce(self, me: Actor, state: Mending, blow: Blow) -> float:
        return self.figures.reduction


class Warded(Component):
    next_in: float = 0.0


class Ward(Component):
    """It heals its owner."""


class SanctuaryFigures(Record, frozen=True):
    aside: Amount
    hp: Positive
    every: Positive
    heals: Amount
    heals_a_level: Amount
    xp: Amount


class Sanctuary(Skill[Warded, SanctuaryFigures]):
    """A ward that heals it until the rival breaks it. A new one replaces the last."""

    def release(self, me: Duelist, state: Warded) -> None:
        for old in me.owned(Ward):
            me.world.despawn(old)
        ward = me.spawn("ward", UNTIL_BROKEN, Ward(), hp=self.figures.hp * me.power)
        me.put(ward, me.place + me.side * self.figures.aside)
        me.cue("plant", me.place_of(ward))

    def tick(self, me: Duelist, state: Warded) -> None:
        figures, is_warded = self.figures, bool(me.owned(Ward))
        state.next_in = me.count_down(state.next_in)
        heals = (figures.heals + figures.heals_a_level * me.level_ups) * me.power
        if is_warded and not state.next_in and me.heal(heals):
            state.next_in = figures.every
            me.gain_xp(figures.xp)
            me.cue("heal")
        me.show(1.0, active=is_warded)


FIGHTER = FighterClass("hex", Hex, skill=Sanctuary)

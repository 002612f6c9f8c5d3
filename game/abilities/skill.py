"""This module has the base class of the Skills that classes have under the pro rules."""

import dataclasses
from collections.abc import Mapping

from game.abilities.ability import ClassSystem, Figures, State
from game.abilities.context import AbilityContext
from game.abilities.duelist import Duelist
from game.abilities.ground import Circle, unit
from game.components import AttackState, Match, Transform
from game.components.gladiator import Gladiator, Intangible, Shot
from game.components.moves import Moveset
from game.content.figures import Move, ticks
from game.engine.world import World


class Skill(ClassSystem[Duelist, State, Figures]):
    """A Skill takes the place of a class's `Ability` under the pro rules, and has all the same hooks.

    Subclass `Skill[YourComponent, YourTuning]`. The tuning has the keys of `[skill.figures]` in the class's
    sheet, and `me` is a `Duelist`. The Skill key plays `[skill.moves.skill]`, which hits like any attack.
    `begin`, `wind_up`, `release`, `active` and `end` follow that move, and any other of `[skill.moves]`.
    """

    _actor_type = Duelist

    def __init__(self, field: AbilityContext, figures: Figures, moves: Mapping[str, Move]) -> None:
        assert isinstance(field.ground, Circle)
        ground = Circle(field.ground.radius * field.px)
        super().__init__(dataclasses.replace(field, px=1.0, ground=ground), figures)
        self._moves = moves

    def process(self, world: World) -> None:
        """This calls the hooks for each fighter of the class in `world`, and flies its shots."""
        if world.single(Match).stopped:
            return
        moved = []
        for entity, state, gladiator, attack in world.query(self.state_type, Gladiator, AttackState):
            me, body = Duelist(self.field, world, entity, gladiator), world.get(entity, Transform)
            start = body.x, body.z
            if world.find(entity, Intangible):
                world.detach(entity, Intangible)
            # A rule may have put a move of its own on the Skill key.
            move = self._moves.get(attack.move or "")
            if move and world.get(entity, Moveset).moves.get(attack.move or "") == move:
                self._follow(me, state, attack, move)
            self.tick(me, state)
            if world.query(Shot):
                self._fly(me)
            if (
                body.x,
                body.z,
            ) != start:  # held back, so that in a mirror match neither sees the other's step
                moved.append((body, body.x, body.z))
                body.x, body.z = start
        for body, x, z in moved:
            body.x, body.z = x, z
        self.tend(world)

    def _follow(self, me: Duelist, state: State, attack: AttackState, move: Move) -> None:
        age, first = attack.age, ticks(move.active_from)
        if age == 0 and attack.move == "skill":
            me.face_target()
            self.begin(me, state)
        if age < first:
            self.wind_up(me, state)
        elif age < ticks(move.active_until):
            if age == first:
                self.release(me, state)
            self.active(me, state)
        if attack.age == attack.length - 1:
            self.end(me, state)

    def _fly(self, me: Duelist) -> None:
        for entity in me.owned(Shot):
            shot = me.world.get(entity, Shot)
            step = complex(shot.x, shot.z)
            place = me.place_of(entity) + step
            me.put(entity, place)
            struck = [e for e in me.enemies_within(shot.radius, place) if not me.world.find(e, Intangible)]
            if struck:
                me.hit(struck[0], shot.move, me.place_of(struck[0]) - unit(step), shot.power)
            if struck or me.place_of(entity) != place:  # or the ropes
                me.world.despawn(entity)

    def begin(self, me: Duelist, state: State) -> None:
        """This hook runs on the tick that the Skill key starts its move."""

    def wind_up(self, me: Duelist, state: State) -> None:
        """This hook runs on each tick of a move's start-up. `me.move` is the move's name."""

    def release(self, me: Duelist, state: State) -> None:
        """This hook runs on a move's first active tick."""

    def active(self, me: Duelist, state: State) -> None:
        """This hook runs on each of a move's active ticks."""

    def end(self, me: Duelist, state: State) -> None:
        """This hook runs on a move's last tick, unless it was interrupted. Start any follow-up here."""

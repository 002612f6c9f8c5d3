"""Searches every way to go on from a hit or a block, through Player 1's keys, until Player 2's turn."""

from typing import NamedTuple

from game import Intent
from game.components import AttackStarted, AttackState, Health, Hit, Stun, Transform
from game.components.pro import AuraMeter
from game.components.versus import Blocked
from tests.support.pro import pro_duel

KEYS = ("attack1", "attack2", "attack3", "skill", "throw")
ENDLESS = 25  # blows
PATIENCE = 250  # ticks for which an opener may take to land, as a bomb does
A_TURN = 10  # ticks between two blocks: enough for an Attack 1
PLACES = {"open": (-0.7, 0.7), "ropes": (4.6, 6.0)}


class String(NamedTuple):
    moves: tuple[str, ...]
    damage: float
    """A share of the victim's full HP."""


class Search:
    """Player 1 has a full aura. Player 2 guards from the start if `guarded`, and otherwise is counter-hit."""

    def __init__(self, classes, place, *, guarded):
        self.duel = duel = pro_duel(classes=classes)
        self.world, (self.attacker, self.victim), self.guarded = duel.world, duel.fighters, guarded
        duel.step()
        for side, x in enumerate(PLACES[place]):
            duel.place(side, x, 0)
        self.world.get(self.attacker, AuraMeter).share = 0.0 if guarded else 1.0  # it would break the guard

    def strings(self):
        """Every string that cannot be made longer, or has reached `ENDLESS` blows."""
        start = self.world.snapshot()
        for key in KEYS:
            self.world.restore(start)
            if move := self._land(key, cancels=False, opens=True):
                yield from self._extend((move,))

    def _extend(self, moves):
        health, here, seen = self.world.get(self.victim, Health), self.world.snapshot(), set()
        string = String(moves, 1 - health.hp / health.max_hp)
        choices = [(None, False), *((key, cancels) for key in KEYS[:-1] for cancels in (True, False))]
        for key, cancels in choices if len(moves) < ENDLESS else ():
            self.world.restore(here)
            move = self._land(key, cancels)
            if (
                move
                and (outcome := (move, self.world.tick, self.world.get(self.attacker, AttackState).move))
                not in seen
            ):
                seen.add(outcome)
                yield from self._extend((*moves, move))
        if not seen:
            yield string

    def _land(self, key, cancels, opens=False):
        """Walks in and presses as early as it can. Returns the move that lands before the victim's turn."""
        world, free_for = self.world, 0
        for tick in range(PATIENCE):
            own, rival = (world.get(entity, Transform) for entity in self.duel.fighters)
            attack = world.get(self.attacker, AttackState)
            pressed = key if cancels or attack.length - attack.age <= 1 else None
            way = (rival.x - own.x, rival.z - own.z)
            first = Intent(way, pressed and pressed.replace("throw", "attack1"), guard=pressed == "throw")
            self.duel.step(first, Intent(guard=True) if self.guarded else self._bait(tick, opens))
            for event in world.events:
                if isinstance(event, Blocked if self.guarded else Hit) and event.victim == self.victim:
                    return event.move if opens or self.guarded or event.combo > 1 else None
                if isinstance(event, AttackStarted) and (event.attacker, event.move) == (self.attacker, key):
                    key = None
            free_for += not (world.frozen or world.get(self.victim, Stun).ticks_left)
            if not opens and free_for >= (A_TURN if self.guarded else 1):
                break
        return None

    def _bait(self, tick, opens):
        """A slow move, begun so that the opener counter-hits it, or that a stance can answer."""
        return Intent(attack="skill") if opens and tick == 4 else Intent()

"""What a style can know of a fight: its own body now, and everything else a moment late."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game import mods
from game.mods import AttackState, Guard, Health, Minion, Recoil, Stun, Transform, length, ticks

LOOKS_EVERY = 2  # ticks


class Glimpse(NamedTuple):
    """The rival at one moment. Places are `complex(x, z)`, and times are on the clock of `Eyes`."""

    at: complex
    walk: complex
    move: str | None
    began: int
    free_at: int
    guarding: bool
    reeling: bool
    leads: bool
    empowered: bool
    dangers: Sequence[tuple[complex, float]]
    is_shooting: bool
    minions: Sequence[complex]


class Eyes:
    """`delay` is in ticks, and `foresight` is how much of the rival's walking it allows for, from 0 to 1."""

    def __init__(self, duel: mods.Duel, side: int, delay: int, foresight: float) -> None:
        self._duel, self._world, self._side = duel, duel.world, side
        self._own, self._other = duel.fighters[side], duel.fighters[1 - side]
        self._glimpses: deque[Glimpse] = deque(maxlen=math.ceil(delay / LOOKS_EVERY) + 1)
        self._foresight, self._lead = foresight, delay * foresight
        self._creep = duel.figures.control.speed_in_attack
        self.clock = 0
        """Its owner counts the ticks that are not frozen, since moves stand still in a hit-stop."""
        self.last_move, self._idle_until = self._glimpse(), 0

    def look(self) -> None:
        """Call once in `LOOKS_EVERY` ticks."""
        world = self._world
        self._glimpses.append(self._glimpse())
        self.rival = self._glimpses[0]
        self.attack, body = world.get(self._own, AttackState), world.get(self._own, Transform)
        self.at = complex(body.x, body.z)
        self.stunned_for = world.get(self._own, Stun).ticks_left
        self.busy_for = max(self.stunned_for, self.attack.length - self.attack.age)
        if (move := self.rival_move) and self.rival.began != self.last_move.began:
            is_repeating = self.rival.move == self.last_move.move
            self._idle_until = (
                self.rival.began + ticks(move.cooldown) if is_repeating and move.cooldown <= 1 else 0
            )
            self.last_move = self.rival
        walk = self.rival.walk
        self.to_rival = self.rival.at + walk * self._lead - self.at
        self.distance = length(self.to_rival)
        self.retreat = mods.dot(walk, self.to_rival) / (self.distance or 1.0) * self._foresight
        """How far the rival seems to go away in a tick."""

    def _glimpse(self) -> Glimpse:
        world, other, clock = self._world, self._other, self.clock
        body, attack, push = (
            world.get(other, Transform),
            world.get(other, AttackState),
            world.get(other, mods.Knockback),
        )
        own_health, health = world.get(self._own, Health), world.get(other, Health)
        dangers = [
            (complex(at.x, at.z), danger.radius)
            for _, danger, at in world.query(mods.Danger, Transform)
            if danger.owner != self._own
        ]
        minions = [
            (entity, at) for entity, minion, at in world.query(Minion, Transform) if minion.owner == other
        ]
        stun, walk = world.get(other, Stun).ticks_left, world.get(other, mods.Walk)
        guard, recoil = world.find(other, Guard), world.find(other, Recoil)
        pace = 0.0 if stun else walk.speed * (self._creep if attack.move else 1.0) / mods.TICK_RATE
        return Glimpse(
            complex(body.x + push.x * push.ticks_left, body.z + push.z * push.ticks_left),
            complex(walk.x * pace, walk.z * pace),
            attack.move,
            clock - attack.age,
            clock + max(stun, attack.length - attack.age),
            bool(guard and guard.up),
            recoil.hits > 0 if recoil else stun > 0,
            health.hp * own_health.max_hp >= own_health.hp * health.max_hp,
            attack.move == "skill" and world.find(other, mods.Empowered) is not None,
            dangers,
            any(world.find(entity, mods.Shot) for entity, _ in minions),
            [complex(at.x, at.z) for entity, at in minions if world.find(entity, Health)],
        )

    @property
    def rival_move(self) -> mods.Move | None:
        return self._duel.moves(1 - self._side).get(self.rival.move) if self.rival.move else None

    @property
    def threat_in(self) -> int | None:
        """The ticks until the rival's move is active, 0 or less while it is, and None if there is none."""
        move, age = self.rival_move, self.clock - self.rival.began
        return ticks(move.active_from) - age if move and age < ticks(move.active_until) else None

    @property
    def opening(self) -> int:
        """The ticks between when this fighter can act and when its rival can.

        A rival who repeats one attack is expected to wait for it again.
        """
        free_at = max(self.rival.free_at, self._idle_until)
        return free_at - self.clock - self.busy_for if self.threat_in is None else 0

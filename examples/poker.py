"""Poker: a bot that waits just out of reach, pokes whoever walks in, and punishes a miss.

Copy this file to your mods folder. It is then a rival in the menu, and `--p2 poker`.
"""

from collections import deque
from typing import NamedTuple

from game import mods
from game.mods import IDLE, AttackState, Duel, Intent, Move, Stun, Transform, hypot, ticks

DELAY = ticks(0.2)  # it sees its rival this late, as a person would
WAITS_AT = 3.1  # units from the rival
PATIENCE = ticks(2.5)  # after this long with no attack, it walks in

DATA = """
[text]
es = { poker = "Esgrimista", poker_hint = "Guarda la distancia y castiga tus fallos. Acorrálalo." }
fr = { poker = "Escrimeur", poker_hint = "Il garde ses distances et punit tes ratés. Coince-le." }
en = { poker = "Poker", poker_hint = "It keeps its distance and punishes your misses. Corner it." }
"""

MOD = mods.Mod("poker", version="1.0", data=DATA)


class Glimpse(NamedTuple):
    """The rival on one tick. Places are complex numbers, x + z·i."""

    place: complex
    busy_for: int  # ticks of attack or stun


def length(way: complex) -> float:
    return hypot(way.real, way.imag)


@MOD.bot("poker")
class Poker:
    def __init__(self, duel: Duel, side: int) -> None:
        self.duel, self.side = duel, side
        self.me, self.rival = duel.fighters[side], duel.fighters[1 - side]
        self.glimpses: deque[Glimpse] = deque(maxlen=DELAY + 2)
        self.ready_at = dict.fromkeys(duel.moves(side), 0)
        self.attacked_at = duel.tick

    def next_intent(self) -> Intent:
        world, now = self.duel.world, self.duel.tick
        attack, stun = world.get(self.rival, AttackState), world.get(self.rival, Stun)
        self.glimpses.append(
            Glimpse(self.place_of(self.rival), max(attack.length - attack.age, stun.ticks_left))
        )
        if len(self.glimpses) < DELAY + 2 or world.single(mods.Match).stopped:
            return IDLE
        earlier, seen, own = self.glimpses[0], self.glimpses[1], self.place_of(self.me)
        pace = 0j if seen.busy_for else seen.place - earlier.place
        to_rival = seen.place + pace * DELAY - own
        ahead = to_rival / (length(to_rival) or 1.0)

        # 1. Strike with the hardest move that will reach.
        if not (world.get(self.me, AttackState).move or world.get(self.me, Stun).ticks_left):
            moves = self.duel.moves(self.side)
            ready = [key for key in mods.MOVE_NAMES if now >= self.ready_at[key]]
            if keys := [key for key in ready if reaches(moves[key], to_rival, pace)]:
                key = max(keys, key=lambda key: moves[key].damage)
                self.attacked_at, self.ready_at[key] = now, now + ticks(moves[key].cooldown)
                return Intent((ahead.real, ahead.imag), key)
        # 2. Run at a rival who is helpless, or who will not come.
        if seen.busy_for > DELAY or now - self.attacked_at > PATIENCE:
            way = ahead
        # 3. Otherwise keep the distance, leaning toward the centre so as not to be cornered.
        else:
            way = ahead * 3 * (length(to_rival) - WAITS_AT) - own / self.duel.figures.arena.radius
        for _, danger, spot in world.query(mods.Danger, Transform):
            if length(away := own - complex(spot.x, spot.z)) < danger.radius:
                way = away / length(away) if away else ahead * 1j
        return Intent((way.real, way.imag))

    def place_of(self, entity: mods.Entity) -> complex:
        body = self.duel.world.get(entity, Transform)
        return complex(body.x, body.z)


def reaches(move: Move, to_rival: complex, pace: complex) -> bool:
    """Whether the rival, walking on as it was, will be in reach when the move becomes active."""
    return length(to_rival + pace * ticks(move.active_from)) <= move.reach

"""An observation is one vector of numbers. Player 2's is rotated 180°, so both sides see the same layout."""

import math
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from game.components import AttackState, ComboCounter, Fighter, Health, Match, Stun, Transform, Walk
from game.components.body import Boundary
from game.components.gladiator import Empowered, Gauge, Gladiator, Minion
from game.components.pro import AuraMeter, Held, HitStop, Recoil
from game.components.versus import Dash, Guard, Rounds
from game.content.figures import MOVE_NAMES, RULES, TICK_RATE, Rules, ticks
from game.engine.component import Entity
from game.engine.portable import hypot
from game.env.actions import is_pro
from game.modes.duel import DEFAULT_ARENA, Duel
from game.mods.pro.tuning import COMMON_MOVES
from game.systems.moves import moves_of

Observation = NDArray[np.float32]

LONGEST_COMBO = 5  # hits; later ones are worth no more

_BODY = ("x", "z", "facing_x", "facing_z", "walk_x", "walk_z", "hp", "stun", "combo")
_ATTACKS = (*MOVE_NAMES, "attack_progress", *(f"{name}_cooldown" for name in MOVE_NAMES))
_VERSUS = ("guarding", "guard_broken", "dashing", "dash_cooldown", "rounds_won")
_CLASSES = ("level", "ability_gauge", "ability_active", "has_minion", "minion_x", "minion_z")
_PRO = ("aura", "empowered", "throwing", "held", "bursting", "combo_damage")


def _for_both(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{whose}_{name}" for whose in ("own", "rival") for name in names)


FEATURES = (
    *("time_left", "running", "distance", "toward_x", "toward_z"),
    *_for_both(_BODY + _ATTACKS),
    *_for_both(_VERSUS),
    *_for_both(_CLASSES),
)
"""This names each number in an observation."""
PRO_FEATURES = (*FEATURES, "hit_stop", "ropes", *_for_both(_PRO))
"""These are the features under the pro rules."""


def _counterpart(name: str) -> str:
    whose, _, what = name.partition("_")
    return {"own": f"rival_{what}", "rival": f"own_{what}"}.get(whose, name)


_LOW = np.array([-1 if name.endswith(("_x", "_z")) else 0 for name in PRO_FEATURES], np.float32)
_SWAP_SIDES = np.array([PRO_FEATURES.index(_counterpart(name)) for name in PRO_FEATURES])
# `toward` keeps its sign: swapping the sides reverses it once, and the half turn again.
_HALF_TURN = np.where(_LOW < 0, -1, 1).astype(np.float32)
_HALF_TURN[[FEATURES.index("toward_x"), FEATURES.index("toward_z")]] = 1

# `struct` packs numbers several times faster than numpy converts a list.
_MATCH_PART = struct.Struct(f"{FEATURES.index('own_' + _BODY[0])}f")
_BODY_PART, _ATTACK_PART = struct.Struct(f"{len(_BODY)}f"), struct.Struct(f"{len(_ATTACKS)}f")
_VERSUS_PART, _CLASS_PART = struct.Struct(f"{2 * len(_VERSUS)}f"), struct.Struct(f"{2 * len(_CLASSES)}f")
_PRO_PART = struct.Struct(f"{len(PRO_FEATURES) - len(FEATURES)}f")
_NO_ATTACK, _NO_VERSUS, _NO_CLASSES = (bytes(part.size) for part in (_ATTACK_PART, _VERSUS_PART, _CLASS_PART))

_ONE_HOT = {move: [float(move == name) for name in _ATTACKS] for move in (None, "skill", *COMMON_MOVES)}
_PROGRESS = _ATTACKS.index("attack_progress")
_COOLDOWNS = {name: _ATTACKS.index(f"{name}_cooldown") for name in MOVE_NAMES}


def observation_space(rules: Rules = "classic") -> Space[Any]:
    low = _LOW if is_pro(rules) else _LOW[: len(FEATURES)]
    return Box(low, np.ones_like(low), dtype=np.float32)


def seen_by(side: int, observation: Observation) -> Observation:
    """This converts Player 1's observation, or a row for each of several, to the given side's view."""
    size = observation.shape[-1]
    return observation.take(_SWAP_SIDES[:size], axis=-1) * _HALF_TURN[:size] if side else observation


class Observer:
    """An observer reads a duel from Player 1's side. Features that the rules do not use stay 0."""

    def __init__(self, duel: Duel) -> None:
        self._duel, self._world = duel, duel.world
        self._is_modded = duel.classes or duel.mods or duel.arena != DEFAULT_ARENA or duel.rules not in RULES
        self._is_pro = is_pro(duel.rules)
        self._low = _LOW if self._is_pro else _LOW[: len(FEATURES)]
        self._radius = duel.figures.arena.radius
        self._match_ticks = ticks(duel.figures.match.lasts)

    def observe(self) -> Observation:
        return self.unpack(self.read())

    def read(self) -> bytes:
        """This returns the present features, packed. It is cheaper than an array, to make and to keep."""
        packed = self._common()
        packed += _VERSUS_PART.pack(*self._versus()) if self._world.query(Guard) else _NO_VERSUS
        packed += _CLASS_PART.pack(*self._classes()) if self._duel.classes else _NO_CLASSES
        return packed + _PRO_PART.pack(*self._pro()) if self._is_pro else packed

    def unpack(self, reading: bytes) -> Observation:
        """This turns what `read` returned into an observation."""
        return self._bounded(np.ndarray(len(self._low), np.float32, bytearray(reading)))

    def unpack_all(self, readings: Sequence[bytes]) -> Observation:
        """This turns readings of duels with the same set-up into one array, with a row for each."""
        shape = len(readings), len(self._low)
        return self._bounded(np.ndarray(shape, np.float32, bytearray().join(readings)))

    def _bounded(self, observed: Observation) -> Observation:
        if self._is_modded:  # a mod or a plug-in's ability may do anything
            observed.clip(self._low, 1, out=observed)
        return observed

    def _common(self) -> bytes:
        world, radius = self._world, self._radius
        match = world.single(Match)
        rows = world.query(Fighter, Transform, Walk, Health, AttackState, Stun, ComboCounter)
        own, rival = rows[0][2], rows[1][2]
        x, z = rival.x - own.x, rival.z - own.z
        distance = math.sqrt(x * x + z * z) or 1e-9
        time_left, running = match.ticks_left / self._match_ticks, 0.0 if match.stopped else 1.0
        packed = _MATCH_PART.pack(time_left, running, distance / (2.0 * radius), x / distance, z / distance)
        for entity, _, body, walk, health, attack, stun, combo in rows:
            packed += _BODY_PART.pack(
                body.x / radius,
                body.z / radius,
                body.facing_x,
                body.facing_z,
                walk.x,
                walk.z,
                health.hp / health.max_hp,
                stun.ticks_left / TICK_RATE,
                combo.count / LONGEST_COMBO if combo.count < LONGEST_COMBO else 1.0,
            )
            packed += self._attacks(entity, attack) if attack.move or attack.cooldowns else _NO_ATTACK
        return packed

    def _attacks(self, fighter: Entity, attack: AttackState) -> bytes:
        numbers = (_ONE_HOT.get(attack.move) or _ONE_HOT["skill"]).copy()  # any other is a part of a Skill
        if attack.move:
            numbers[_PROGRESS] = attack.age / attack.length
        moves = moves_of(self._world, fighter, self._duel.figures)
        for key, left in attack.cooldowns.items():
            if key in _COOLDOWNS:
                numbers[_COOLDOWNS[key]] = left / _cooldown_ticks(moves[key].cooldown)
        return _ATTACK_PART.pack(*numbers)

    def _versus(self) -> list[float]:
        figures, rounds = self._duel.figures.versus, self._world.query(Rounds)
        wins = rounds[0][1].wins if rounds else (0, 0)
        assert figures is not None
        numbers: list[float] = []
        for _, fighter, guard, dash in self._world.query(Fighter, Guard, Dash):
            numbers += (
                guard.up,
                guard.broken_left / ticks(figures.guard.broken_for),
                dash.ticks_left > 0,
                dash.cooldown / ticks(figures.dash.cooldown),
                wins[fighter.side] / figures.rounds.to_win,
            )
        return numbers

    def _classes(self) -> list[float]:
        kit = self._duel.kit
        assert kit is not None
        numbers: list[float] = []
        for _, fighter, gladiator, gauge in self._world.query(Fighter, Gladiator, Gauge):
            numbers += (gladiator.level / kit.shared.levels.highest, gauge.share, gauge.active)
            numbers += self._leading_minion(fighter.side)
        return numbers

    def _pro(self) -> list[float]:
        world = self._world
        numbers = [world.single(HitStop).ticks_left > 0, world.single(Boundary).radius / self._radius]
        for entity, aura, attack, recoil in world.query(AuraMeter, AttackState, Recoil):
            numbers += (
                aura.share,
                world.find(entity, Empowered) is not None,
                attack.move in ("throw", "heave"),
                world.find(entity, Held) is not None,
                attack.move == "burst",
                recoil.taken,
            )
        return numbers

    def _leading_minion(self, side: int) -> tuple[float, float, float]:
        """This describes the minion of this side that is nearest to the other fighter."""
        owner, enemy = self._duel.fighters[side], self._duel.fighters[1 - side]
        places = [at for _, minion, at in self._world.query(Minion, Transform) if minion.owner == owner]
        if not places:
            return 0.0, 0.0, 0.0
        target = self._world.get(enemy, Transform)
        nearest = min(places, key=lambda at: hypot(at.x - target.x, at.z - target.z))
        return 1.0, nearest.x / self._radius, nearest.z / self._radius


@lru_cache(maxsize=256)
def _cooldown_ticks(seconds: float) -> int:
    return ticks(seconds) or 1

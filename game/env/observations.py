"""An observation is one vector of numbers. Player 2's is rotated 180°, so both sides see the same layout."""

import math
import struct
from collections.abc import Mapping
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
from game.engine.portable import hypot
from game.env.actions import is_pro
from game.modes.duel import DEFAULT_ARENA, Duel
from game.mods.pro.tuning import COMMON_MOVES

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

# `struct` fills an array several times faster than numpy converts a list.
_COMMON_PART = struct.Struct(f"{FEATURES.index('own_' + _VERSUS[0])}f")
_VERSUS_PART = slice(FEATURES.index("own_" + _VERSUS[0]), FEATURES.index("own_" + _CLASSES[0]))
_CLASS_PART = slice(_VERSUS_PART.stop, len(FEATURES))
_ONE_HOT = {move: [float(move == name) for name in MOVE_NAMES] for move in (None, "skill", *COMMON_MOVES)}


def observation_space(rules: Rules = "classic") -> Space[Any]:
    low = _LOW if is_pro(rules) else _LOW[: len(FEATURES)]
    return Box(low, np.ones_like(low), dtype=np.float32)


def seen_by(side: int, observation: Observation) -> Observation:
    """This converts Player 1's observation to the given side's point of view."""
    size = len(observation)
    return observation[_SWAP_SIDES[:size]] * _HALF_TURN[:size] if side else observation


class Observer:
    """An observer reads a duel from Player 1's side. Features that the rules do not use stay 0."""

    def __init__(self, duel: Duel) -> None:
        self._duel, self._world = duel, duel.world
        self._is_modded = duel.classes or duel.mods or duel.arena != DEFAULT_ARENA or duel.rules not in RULES
        self._size = len(PRO_FEATURES if is_pro(duel.rules) else FEATURES)
        self._radius = duel.figures.arena.radius
        self._match_ticks = ticks(duel.figures.match.lasts)

    def observe(self) -> Observation:
        observation = np.zeros(self._size, np.float32)
        _COMMON_PART.pack_into(observation, 0, *self._common())  # type: ignore[arg-type]
        if self._world.query(Guard):
            observation[_VERSUS_PART] = self._versus()
        if self._duel.classes:
            observation[_CLASS_PART] = self._classes()
        if self._size > len(FEATURES):
            observation[len(FEATURES) :] = self._pro()
        if self._is_modded:  # a mod or a plug-in's ability may do anything
            observation.clip(_LOW[: self._size], 1, out=observation)
        return observation

    def _common(self) -> list[float]:
        world, radius = self._world, self._radius
        match = world.single(Match)
        bodies = world.query(Fighter, Transform, Walk, Health)
        attacks = world.query(Fighter, AttackState, Stun, ComboCounter)
        own, rival = bodies[0][2], bodies[1][2]
        x, z = rival.x - own.x, rival.z - own.z
        distance = math.sqrt(x * x + z * z) or 1e-9
        time_left = match.ticks_left / self._match_ticks
        numbers = [time_left, not match.stopped, distance / (2 * radius), x / distance, z / distance]
        for side in (0, 1):
            _, _, body, walk, health = bodies[side]
            _, _, attack, stun, combo = attacks[side]
            numbers += (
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
            numbers += _ONE_HOT.get(attack.move) or _ONE_HOT["skill"]  # any other is a part of a Skill
            numbers.append(attack.age / attack.length if attack.move else 0.0)
            numbers += self._cooldowns(side, attack.cooldowns) if attack.cooldowns else (0.0, 0.0, 0.0, 0.0)
        return numbers

    def _cooldowns(self, side: int, cooling: Mapping[str, int]) -> list[float]:
        moves = self._duel.moves(side)
        return [
            cooling[key] / (ticks(moves[key].cooldown) or 1) if key in cooling else 0.0 for key in MOVE_NAMES
        ]

    def _versus(self) -> list[float]:
        figures, wins = (
            self._duel.figures.versus,
            next((rounds.wins for _, rounds in self._world.query(Rounds)), (0, 0)),
        )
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
            )
            numbers += (world.find(entity, Held) is not None, attack.move == "burst", recoil.taken)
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

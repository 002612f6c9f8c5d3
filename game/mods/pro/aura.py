"""The aura fills by fighting. Full, it buys a stronger Skill, or a burst out of a combo."""

from game import mods
from game.mods import (
    AuraFilled,
    AuraMeter,
    AuraSpent,
    Controller,
    Dash,
    Entity,
    Health,
    Held,
    Recoil,
    Stun,
    Transform,
    Walk,
    World,
)
from game.mods.pro.tuning import AuraTuning


class AuraGainSystem(mods.System):
    def __init__(self, tuning: AuraTuning) -> None:
        self._tuning = tuning

    def start_round(self, world: World) -> None:
        for entity, _ in world.query(mods.Fighter):
            world.attach(entity, world.find(entity, AuraMeter) or AuraMeter())

    def process(self, world: World) -> None:
        tuning = self._tuning
        for entity, walk, body, stun in world.query(Walk, Transform, Stun):
            forward = walk.x * body.facing_x + walk.z * body.facing_z
            if forward > 0.0 and not stun.ticks_left:
                _gain(world, entity, forward * tuning.a_second_advancing / world.tick_rate)
        for dealt in world.events_of(mods.Dealt):
            if dealt.victim in (fighters := dict(world.query(AuraMeter))):
                share = dealt.amount / world.get(dealt.victim, Health).max_hp
                _gain(world, dealt.victim, share * tuning.for_taking)
                if dealt.dealer in fighters:
                    _gain(world, dealt.dealer, share * tuning.for_dealing)


def _gain(world: World, fighter: Entity, share: float) -> None:
    aura = world.get(fighter, AuraMeter)
    gained = aura.share + share
    if aura.share < 1.0 <= gained:
        world.emit(AuraFilled(fighter))
    aura.share = gained if gained < 1.0 else 1.0


def _spend(world: World, fighter: Entity, move: str) -> bool:
    aura = world.get(fighter, AuraMeter)
    if aura.share < 1:
        return False
    aura.share = 0.0
    world.emit(AuraSpent(fighter, move))
    return True


class EmpowerSystem(mods.System):
    """Spends a full aura on each Skill as it starts."""

    def __init__(self, tuning: AuraTuning) -> None:
        self._power, self._lasts = tuning.skill_power, mods.ticks(tuning.skill_power_lasts)
        self._breaks_guard_from = mods.ticks(tuning.breaks_guard_from)

    def start_round(self, world: World) -> None:
        for entity, _ in world.query(mods.Empowered):
            world.detach(entity, mods.Empowered)
        for entity, _ in world.query(mods.Fighter):
            world.attach(entity, mods.Boost(self._power, self._breaks_guard_from))

    def process(self, world: World) -> None:
        for entity, empowered in world.query(mods.Empowered):
            empowered.ticks_left -= 1
            if empowered.ticks_left <= 0:
                world.detach(entity, mods.Empowered)
        for started in world.events_of(mods.AttackStarted):
            if started.move == "skill":
                world.detach(started.attacker, mods.Empowered)
                if _spend(world, started.attacker, "skill"):
                    world.attach(started.attacker, mods.Empowered(self._power, self._lasts))


class BurstSystem(mods.System):
    """Spends a full aura on a burst, when a fighter dashes in the stun of a hit."""

    def __init__(self, figures: mods.DuelTuning) -> None:
        self._burst = figures.moves["burst"]

    def process(self, world: World) -> None:
        for entity, recoil, controller, dash in world.query(Recoil, Controller, Dash):
            wants_out = recoil.hits and (controller.intent.dash or dash.buffer_left)
            if wants_out and not world.find(entity, Held) and _spend(world, entity, "burst"):
                world.get(entity, Stun).ticks_left = world.get(entity, mods.Knockback).ticks_left = 0
                recoil.flying = dash.buffer_left = 0
                controller.intent, controller.buffered = mods.IDLE, None
                mods.start_move(world, entity, "burst", self._burst)

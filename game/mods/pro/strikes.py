"""What a strike does: it hits, counter-hits, is blocked, or meets armour."""

from collections.abc import Sequence
from typing import NamedTuple

from game import mods
from game.mods import (
    ArmourHeld,
    AttackState,
    Blow,
    Chain,
    Contact,
    CounterHit,
    Guard,
    Move,
    Recoil,
    Stun,
    Transform,
    World,
    ticks,
)
from game.mods.pro.tuning import COMMON_MOVES, Tuning

DEAD_CENTRE = 0.05  # arena units from a blast, within which it has no direction


class Strike(NamedTuple):
    contact: Contact
    move: Move
    blow: Blow
    meets_armour: bool
    breaks_guard: bool


class StrikeSystem(mods.System):
    """Turns each `Contact` into a `Hit` or a `Blocked`, in place of the combo, block and damage systems."""

    def __init__(self, figures: mods.DuelTuning, tuning: Tuning, kit: mods.RosterTuning | None) -> None:
        assert figures.versus
        self._figures, self._guard, self._tuning, self._kit = figures, figures.versus.guard, tuning, kit

    def process(self, world: World) -> None:
        if not world.events:
            return
        for started in world.events_of(mods.AttackStarted):
            world.get(started.attacker, Chain).landed = False
        while contacts := world.take(Contact):  # a Skill may answer a blow with another
            self._strike(world, contacts)

    def _strike(self, world: World, contacts: Sequence[Contact]) -> None:
        """All are weighed before any lands, so that a trade costs both sides the same."""
        strikes = [self._weigh(world, each) for each in contacts if world.find(each.victim, mods.Fighter)]
        mods.deal_blows(world, [strike.blow for strike in strikes])
        for strike in strikes:
            if not strike.blow.avoided:
                (self._block if strike.blow.blocked else self._hit)(world, strike)
                world.get(strike.contact.attacker, Chain).landed |= strike.contact.source is None

    def _weigh(self, world: World, contact: Contact) -> Strike:
        attacker, victim, is_melee = contact.attacker, contact.victim, contact.source is None
        move, answer = (
            mods.moves_of(world, attacker, self._figures)[contact.move],
            world.get(victim, AttackState),
        )
        own = mods.moves_of(world, victim, self._figures)[answer.move] if answer.move else None
        empowered = None if contact.move in COMMON_MOVES else world.find(attacker, mods.Empowered)
        is_seen = not is_melee or mods.faces(world.get(victim, Transform), world.get(attacker, Transform))
        guarded = world.get(victim, Guard).up and own is None and is_seen
        breaks_guard = guarded and bool(empowered) and move.active_from >= self._tuning.aura.breaks_guard_from
        meets_armour = bool(own and own.armoured and answer.age < ticks(own.active_until))

        amount = move.damage * contact.power * self._power_of(world, attacker)
        blow = Blow(attacker, victim, amount, "contact" if is_melee else "ranged", move=contact.move)
        blow.blocked = guarded and not breaks_guard
        blow.counter = bool(own and answer.age < ticks(own.active_from)) and not meets_armour
        blow.amount *= empowered.factor if empowered else 1.0
        blow.amount *= self._tuning.counter.damage if blow.counter else 1.0
        blow.amount *= 1 - self._guard.absorbs if blow.blocked else 1.0
        return Strike(contact, move, blow, meets_armour, breaks_guard)

    def _power_of(self, world: World, attacker: mods.Entity) -> float:
        if self._kit is None:
            return 1.0
        gladiator = world.get(attacker, mods.Gladiator)
        levels = self._kit.shared.duel.damage_a_level * (gladiator.level - 1)
        return self._kit.classes[gladiator.kind].power * (1 + levels)

    def _block(self, world: World, strike: Strike) -> None:
        contact, move = strike.contact, strike.move
        world.emit(mods.Blocked(contact.attacker, contact.victim, contact.move, strike.blow.amount, True))
        world.get(contact.victim, Recoil).blocking = True
        self._stun(world, contact.victim, move.stun / 2 if move.block_stun is None else move.block_stun)
        self._push(world, contact, min(move.push * self._guard.push, self._tuning.push.most_on_block))

    def _hit(self, world: World, strike: Strike) -> None:
        contact, move, victim = strike.contact, strike.move, strike.contact.victim
        recoil = world.get(victim, Recoil)
        if strike.meets_armour:
            world.emit(ArmourHeld(victim))
        else:
            recoil.hits, recoil.blocking, world.get(victim, Guard).up = recoil.hits + 1, False, False
            combo = world.get(contact.attacker, mods.ComboCounter)
            combo.count, combo.last_move = recoil.hits, contact.move
            self._stun(world, victim, move.stun + self._tuning.counter.stun * strike.blow.counter)
            flight = self._push(world, contact, move.push)
            is_heavy = move.push >= self._tuning.ropes.heavy_push and contact.move != "burst"
            recoil.flying = flight if is_heavy else 0
            world.get(victim, mods.Dash).buffer_left = 0  # a late dash must not spend the aura on a burst
        if strike.blow.counter:
            world.emit(CounterHit(contact.attacker, victim))
        if strike.breaks_guard:
            world.emit(mods.GuardBroken(victim))
        world.emit(
            mods.Hit(contact.attacker, victim, contact.move, max(1, recoil.hits), strike.blow.amount, True)
        )

    def _stun(self, world: World, victim: mods.Entity, seconds: float) -> None:
        world.get(victim, AttackState).cancel()
        stun = world.get(victim, Stun)
        stun.ticks_left = ticks(seconds)
        stun.string_ticks_left = stun.ticks_left + ticks(self._figures.hits.string_window)

    def _push(self, world: World, contact: Contact, distance: float) -> int:
        """Returns the ticks that the push lasts."""
        attacker, victim = world.get(contact.attacker, Transform), world.get(contact.victim, Transform)
        x, z, away = mods.direction(Transform(*contact.source) if contact.source else attacker, victim)
        if away < DEAD_CENTRE:
            x, z, _ = mods.direction(attacker, victim)
        gladiator = world.find(contact.victim, mods.Gladiator)
        distance *= gladiator.footing if gladiator else 1.0
        seconds = max(self._figures.hits.push_lasts, distance / self._tuning.push.fastest)
        mods.push(world, contact.victim, x * distance, z * distance, seconds)
        return ticks(seconds)

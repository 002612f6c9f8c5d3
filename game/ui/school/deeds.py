"""Reads from a duel's events what Player 1 has just brought about."""

from typing import cast

from game.components import AttackReleased, AttackState, Hit
from game.components.gladiator import Avoided, Healed
from game.components.moves import TargetHit
from game.components.pro import ArmourHeld, AuraFilled, Bounced, CounterHit, ThrowBroken
from game.components.versus import Blocked, Dashed, GuardBroken
from game.content.families import family_of
from game.content.figures import ticks
from game.content.lesson import Deed
from game.modes.breakdown import stings
from game.modes.duel import Duel

DODGES_FOR = 40  # ticks after a dash, in which an attack that misses was dodged


class DeedDetector:
    def __init__(self, duel: Duel) -> None:
        self._duel, (own, dummy) = duel, duel.fighters
        self._was_recovering, self._since_dash = False, DODGES_FOR
        self._plain: list[tuple[object, Deed]] = [
            (CounterHit(own, dummy), "counter"),
            (Bounced(dummy), "bounce"),
            (GuardBroken(dummy), "guard_break"),
            (Dashed(own), "dash"),
            (ThrowBroken(dummy, own), "throw_break"),
            (AuraFilled(own), "aura"),
            (AttackReleased(own, "skill"), "cast"),
            (Avoided(own), "avoid"),
            (ArmourHeld(own), "armour"),
        ]

    def latest(self) -> set[Deed]:
        """Call after each tick."""
        duel = self._duel
        deeds = self._read_events() if duel.world.events else set()
        attack = duel.world.get(duel.fighters[1], AttackState)
        self._was_recovering = bool(
            attack.move and attack.age >= ticks(duel.moves(1)[attack.move].active_until)
        )
        self._since_dash = 0 if "dash" in deeds else self._since_dash + 1
        return deeds

    def _read_events(self) -> set[Deed]:
        events, (own, dummy) = self._duel.world.events, self._duel.fighters
        deeds = {deed for event, deed in self._plain if event in events}
        is_struck = any(isinstance(event, Hit | Blocked) and event.victim == own for event in events)
        for event in events:
            match event:
                case Hit() if event.attacker == own:
                    deeds.add(cast(Deed, family_of(event.move)))
                    if self._was_recovering:
                        deeds.add("punish")
                case Blocked() if event.victim == own:
                    deeds.add("block")
                case AttackReleased() if event.attacker == dummy:
                    if self._since_dash < DODGES_FOR and not is_struck:
                        deeds.add("dodge")
                case TargetHit() if event.attacker == dummy:
                    deeds.add("decoy")
                case Healed() if event.gladiator == own:
                    deeds.add("heal")
        if any(dealt.dealer == own for dealt in stings(self._duel)):
            deeds.add("sting")
        return deeds

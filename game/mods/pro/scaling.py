"""A combo lasts while its victim cannot act, and each of its blows deals less than the last would have."""

from game import mods
from game.mods import Fighter, Recoil, Stun, World
from game.mods.pro.tuning import DamageTuning

USUAL_HP = 100


class ScalingSystem(mods.System):
    """Scales all damage to fighters, and ends a combo on the tick that its victim could act."""

    def __init__(self, tuning: DamageTuning, kit: mods.RosterTuning | None) -> None:
        self._tuning, self._kit = tuning, kit

    def start_round(self, world: World) -> None:
        for entity, _ in world.query(Fighter):
            world.attach(entity, Recoil())

    def process(self, world: World) -> None:
        for entity, recoil, stun in world.query(Recoil, Stun):
            if not stun.ticks_left and (recoil.taken or recoil.hits or recoil.blocking):
                world.attach(entity, Recoil())
                for other, combo in world.query(mods.ComboCounter):
                    if other != entity:
                        combo.count, combo.last_move = 0, None

    def modify_damage(self, world: World, blow: mods.Blow) -> None:
        recoil, tuning = world.find(blow.victim, Recoil), self._tuning
        if recoil is None:
            return
        full = world.get(blow.victim, mods.Health).max_hp
        share = min(blow.amount * self._frailty(world, blow.victim) / full, tuning.blow_limit)
        # Each blow takes a part of what the limit has left, so no combo reaches it.
        share *= max(0.0, 1 - recoil.taken / tuning.combo_limit)
        if not blow.blocked:
            recoil.taken += share + (
                tuning.jab_counts if blow.move == "attack1" and not recoil.taken else 0.0
            )
        blow.amount = share * full

    def _frailty(self, world: World, victim: mods.Entity) -> float:
        """Classes have from 60 to 220 HP, and their rounds must still be of like length."""
        if self._kit is None:
            return 1.0
        hp = self._kit.classes[world.get(victim, mods.Gladiator).kind].hp
        return self._tuning.hp_counts + (1 - self._tuning.hp_counts) * hp / USUAL_HP

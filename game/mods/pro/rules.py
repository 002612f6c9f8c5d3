"""The rule set, and the place of each of its systems in a tick."""

from game import mods
from game.mods.pro import MOD
from game.mods.pro.aura import AuraGainSystem, BurstSystem, EmpowerSystem
from game.mods.pro.commands import CommandSystem, FootworkSystem
from game.mods.pro.hit_stop import HitStopSystem, is_hit_stop
from game.mods.pro.minions import MinionTargetSystem
from game.mods.pro.ropes import RopeSystem
from game.mods.pro.scaling import ScalingSystem
from game.mods.pro.strikes import StrikeSystem
from game.mods.pro.throws import ThrowSystem
from game.mods.pro.tuning import COMMON_MOVES, Tuning

MOD.rule_set("pro", ["guard_and_dash", "rounds", "pro_fighting"], text="rules.pro")


@MOD.rule("pro_fighting", listed=False)
def pro_fighting(duel: mods.Duel) -> None:
    world, figures, tuning = duel.world, duel.figures, MOD.tuning(Tuning, duel.figures)
    if missing := [name for name in COMMON_MOVES if name not in figures.moves]:
        raise mods.ModError(
            f"The rule 'pro_fighting' needs the move `{missing[0]}` of the pro rules (--rules pro)."
        )
    world.switch_off(mods.ComboSystem)
    world.switch_off(mods.DamageSystem)
    world.freeze_while(is_hit_stop)
    world.add_system(CommandSystem(figures, tuning.throw), before=mods.DashSystem)
    world.add_system(BurstSystem(figures), before=mods.DashSystem)
    world.add_system(EmpowerSystem(tuning.aura), after=mods.InputSystem)
    world.add_system(FootworkSystem(tuning.footwork), before=mods.MovementSystem)
    world.add_system(RopeSystem(figures, tuning.ropes), after=mods.SeparationSystem)
    world.add_system(MinionTargetSystem(figures), after=mods.FacingSystem)
    world.add_system(ThrowSystem(figures, tuning.throw), after=mods.AttackSystem)
    world.add_system(StrikeSystem(figures, tuning, duel.kit), after=ThrowSystem)
    world.add_system(ScalingSystem(tuning.damage, duel.kit), before=CommandSystem)
    world.add_system(AuraGainSystem(tuning.aura), before=mods.VFXSystem)
    world.add_system(HitStopSystem(figures, tuning.hit_stop), before=mods.VFXSystem)

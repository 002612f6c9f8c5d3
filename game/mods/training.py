"""Training: a duel that never ends, and measures every attack."""

from game.components.pro import AuraMeter
from game.components.training import AuraFloor, FrameData
from game.modes.training import START_X
from game.mods import AttackState, DamageSystem, Duel, Mod, Stun, System, TimerSystem, World
from game.systems.training import EndlessSystem, FrameDataSystem

MOD = Mod("training")


class AuraFloorSystem(System):
    """It waits until nobody attacks or reels, so that one combo cannot spend two auras."""

    def process(self, world: World) -> None:
        for _, aura, floor in world.query(AuraMeter, AuraFloor):
            if not any(attack.move or stun.ticks_left for _, attack, stun in world.query(AttackState, Stun)):
                aura.share = max(aura.share, floor.share)


@MOD.rule("training", listed=False, runs_while_stopped=True, replaces=["rounds"])
def training(duel: Duel) -> None:
    duel.world.add_system(FrameDataSystem(duel.figures), after=DamageSystem)
    duel.world.add_system(EndlessSystem(duel.figures), after=TimerSystem)
    duel.world.add_system(AuraFloorSystem(), after=EndlessSystem)
    for side, entity in enumerate(duel.fighters):
        duel.world.attach(entity, FrameData())
        duel.world.attach(entity, AuraFloor())
        duel.place(side, (-START_X, START_X)[side], 0.0)

"""Training: a duel that never ends, and measures every attack."""

from game.components.training import FrameData
from game.modes.training import START_X
from game.mods import DamageSystem, Duel, Mod, TimerSystem
from game.systems.training import EndlessSystem, FrameDataSystem

MOD = Mod("training")


@MOD.rule("training", listed=False, runs_while_stopped=True, replaces=["rounds"])
def training(duel: Duel) -> None:
    duel.world.add_system(FrameDataSystem(duel.figures), after=DamageSystem)
    duel.world.add_system(EndlessSystem(duel.figures), after=TimerSystem)
    for side, entity in enumerate(duel.fighters):
        duel.world.attach(entity, FrameData())
        duel.place(side, (-START_X, START_X)[side], 0.0)

"""Training: a duel that never ends, and measures every attack."""

from game.components.training import FrameData
from game.content.figures import Rules
from game.content.texts import Texts
from game.modes.duel import Duel
from game.modes.versus import add_guard_and_dash
from game.systems import DamageSystem, TimerSystem
from game.systems.training import EndlessSystem, FrameDataSystem

START_X = 1.2


def training_duel(
    rules: Rules = "classic", texts: Texts | None = None, classes: tuple[str, str] | None = None
) -> Duel:
    """Under the versus rules it has guard and dash, but no rounds."""
    duel = Duel(0, classes, texts=texts)
    if rules == "versus":
        add_guard_and_dash(duel.world, duel.figures)
    duel.world.add_system(FrameDataSystem(duel.figures), after=DamageSystem)
    duel.world.add_system(EndlessSystem(duel.figures), after=TimerSystem)
    for side, entity in enumerate(duel.fighters):
        duel.world.attach(entity, FrameData())
        duel.place(side, (-START_X, START_X)[side], 0.0)
    return duel

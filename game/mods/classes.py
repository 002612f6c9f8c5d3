"""The class duel. `Duel(classes=...)` turns it on."""

from collections.abc import Iterator

from game.abilities.upkeep import xp_share
from game.components.gladiator import Gauge, Gladiator
from game.content.gladiators import shared_figures
from game.modes.classes import DressSystem, add_classes
from game.mods import Duel, Frame, HudItem, Mod, ModError
from game.roster import roster

MOD = Mod("classes")


@MOD.rule("classes", listed=False, runs_while_stopped=True)
def classes(duel: Duel) -> None:
    if not (duel.classes and duel.kit):
        raise ModError("The rule 'classes' needs a class for each fighter: give `classes`, or --classes.")
    duel.world.add_system(DressSystem(duel.fighters, duel.classes, duel.kit))
    add_classes(duel.world, duel.figures, duel.kit)


@MOD.hud(Gladiator)
def show_level_and_ability(gladiator: Gladiator, frame: Frame) -> Iterator[HudItem]:
    gauge, sheet = frame.world.get(frame.entity, Gauge), roster()[gladiator.kind].sheet
    level = frame.text("floater.level", number=gladiator.level)
    yield HudItem(level, xp_share(gladiator, shared_figures().levels))
    ability = sheet.words(frame.texts.language).ability
    yield HudItem(ability, gauge.share, sheet.look.accent, dimmed=not gauge.active)

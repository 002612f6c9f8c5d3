"""The class duel. `Duel(classes=...)` turns it on."""

from collections.abc import Iterator

from game.abilities.upkeep import xp_share
from game.components.gladiator import Cued, Gauge, Gladiator
from game.content.gladiators import shared_figures
from game.modes.classes import DressSystem, add_classes
from game.mods import Duel, Effect, Frame, HudItem, Mod, ModError, Shake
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
    language, is_skilled = frame.texts.language, _uses_skill(frame, gladiator)
    name = sheet.skill.words(language).name if sheet.skill and is_skilled else sheet.words(language).ability
    if not is_skilled or gauge.share < 1 or gauge.active:  # most Skills need only the Skill line
        yield HudItem(name, gauge.share, sheet.look.accent, dimmed=not gauge.active)


def _uses_skill(frame: Frame, gladiator: Gladiator) -> bool:
    skill = roster()[gladiator.kind].skill
    return bool(skill and frame.world.find(frame.entity, skill.types()[0]))


@MOD.on(Cued)
def show_cue(event: Cued, frame: Frame) -> Iterator[Effect]:
    cue = roster()[frame.world.get(event.gladiator, Gladiator).kind].cue(event.name)
    yield from (sparks.at(event.x, event.z) for sparks in cue.sparks)
    if cue.shake:
        yield Shake(cue.shake)

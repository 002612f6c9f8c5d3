"""What abilities sound like, in any mode."""

from collections.abc import Callable, Iterator

from game.audio.speaker import Cue
from game.components import Transform
from game.components.gladiator import Cued, Flourished, Gladiator, LevelGained
from game.content.sounds import Recipe
from game.engine.world import World
from game.modding.registry import registry
from game.roster import roster


def ability_recipes() -> dict[str, Recipe]:
    """The sounds of every class and mod, by the names that cues use."""
    found = registry().recipes()
    for name, kind in roster().classes.items():
        found |= {f"ability_{name}": kind.sheet.sound} if kind.sheet.sound else {}
        for move in (*kind.moves.values(), *kind.skill_moves.values()):
            found |= move.recipes
        cues = kind.sheet.skill.cues if kind.sheet.skill else {}
        found |= {f"cue.{name}.{key}": cue.sound for key, cue in cues.items() if cue.sound}
    return found


def ability_cues(world: World, pan_at: Callable[[float], float]) -> Iterator[Cue]:
    for flourish in world.events_of(Flourished):
        name = world.get(flourish.gladiator, Gladiator).kind
        if roster()[name].sheet.sound:
            yield Cue(f"ability_{name}", pan_at(flourish.x))
    for cued in world.events_of(Cued):
        name = world.get(cued.gladiator, Gladiator).kind
        if roster()[name].cue(cued.name).sound:
            yield Cue(f"cue.{name}.{cued.name}", pan_at(cued.x))
    for gained in world.events_of(LevelGained):
        yield Cue("lesson_step", pan_at(world.get(gained.gladiator, Transform).x))

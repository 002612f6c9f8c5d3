"""What abilities sound like, in any mode."""

from collections.abc import Callable, Iterator

from game.audio.speaker import Cue
from game.components import Transform
from game.components.gladiator import Flourished, Gladiator, LevelGained
from game.content.sounds import Recipe
from game.engine.world import World
from game.modding.registry import registry
from game.roster import roster


def ability_recipes() -> dict[str, Recipe]:
    """The sounds of every class and mod, by the names that cues use."""
    found = registry().recipes()
    for name, kind in roster().classes.items():
        found |= {f"ability_{name}": kind.sheet.sound} if kind.sheet.sound else {}
        for move in kind.moves.values():
            found |= move.recipes
    return found


def ability_cues(world: World, pan_at: Callable[[float], float]) -> Iterator[Cue]:
    for flourish in world.events_of(Flourished):
        name = world.get(flourish.gladiator, Gladiator).kind
        if roster()[name].sheet.sound:
            yield Cue(f"ability_{name}", pan_at(flourish.x))
    for gained in world.events_of(LevelGained):
        yield Cue("lesson_step", pan_at(world.get(gained.gladiator, Transform).x))

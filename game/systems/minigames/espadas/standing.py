"""How the duel stands."""

from game.components.minigames.espadas import CONVINCED, Diego, Fencer, Hero, Parley
from game.content.minigames.espadas import figures
from game.engine.world import World


def fencers(world: World) -> tuple[Fencer, Fencer]:
    """The player, who is always on the left, and Diego."""
    return world.query(Fencer, Hero)[0][1], world.query(Fencer, Diego)[0][1]


def parley_of(world: World) -> Parley | None:
    return next((parley for _, parley in world.query(Parley)), None)


def persuasion(world: World) -> float:
    """From 0 to 1."""
    parley = parley_of(world)
    return parley.conviction / CONVINCED if parley else 0.0


def progress(world: World) -> float:
    """How near the player is to winning, either way, from 0 to 1."""
    return max(1 - fencers(world)[1].health, persuasion(world))


def tempo(world: World) -> float:
    """Diego's speed as a share of the usual: wounds hurry him, and doubts slow him."""
    rules, wounds = figures().diego, 1 - fencers(world)[1].health
    return (1 + (rules.tempo_wounded - 1) * wounds) * (1 + (rules.tempo_convinced - 1) * persuasion(world))

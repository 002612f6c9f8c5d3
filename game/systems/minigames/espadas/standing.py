"""These functions report the state of the sword duel."""

from game.components.minigames.espadas import CONVINCED, Diego, Fencer, Hero, Parley
from game.content.minigames.espadas import figures
from game.engine.world import World


def fencers(world: World) -> tuple[Fencer, Fencer]:
    """This returns the player, who is always on the left, and Diego."""
    return world.query(Fencer, Hero)[0][1], world.query(Fencer, Diego)[0][1]


def parley_of(world: World) -> Parley | None:
    return next((parley for _, parley in world.query(Parley)), None)


def persuasion(world: World) -> float:
    """This returns how convinced Diego is, from 0 to 1."""
    parley = parley_of(world)
    return parley.conviction / CONVINCED if parley else 0.0


def progress(world: World) -> float:
    """This returns how near the player is to winning, by force or by words, from 0 to 1."""
    return max(1 - fencers(world)[1].health, persuasion(world))


def tempo(world: World) -> float:
    """This returns a factor on Diego's speed: wounds make him faster, and doubts make him slower."""
    rules, wounds = figures().diego, 1 - fencers(world)[1].health
    return (1 + (rules.tempo_wounded - 1) * wounds) * (1 + (rules.tempo_convinced - 1) * persuasion(world))

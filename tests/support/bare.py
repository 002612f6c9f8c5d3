"""A world with one system in it."""

from game.components import Fighter, Match
from game.engine.world import World


def bare(system, first, second=None, ticks_left=6000):
    """The world and two fighters, which have only the components given. `second` defaults to copies."""
    world = World([system])
    world.spawn(Match(ticks_left))
    second = [component.__copy__() for component in first] if second is None else second
    one, two = world.spawn(Fighter(0, rival=3), *first), world.spawn(Fighter(1, rival=2), *second)
    return world, one, two

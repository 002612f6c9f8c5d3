"""This is the name that `game.engine.rng` had in 0.1."""

from game.engine.rng import *  # noqa: F403

Chance = SplitMix64  # noqa: F405

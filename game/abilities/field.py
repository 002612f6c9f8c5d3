"""This is the name that `game.abilities.context` had in 0.1."""

from game.abilities.context import *  # noqa: F403

Field = AbilityContext  # noqa: F405

"""This is the name that `game.modes.starting_places` had in 0.1."""

from game.modes.starting_places import *  # noqa: F403

"""This is the name that `game.env.duel_renderer` had in 0.1."""

from game.env.duel_renderer import *  # noqa: F403

Film = DuelRenderer  # noqa: F405

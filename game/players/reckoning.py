"""This is the name that `game.players.prediction` had in 0.1."""

from game.players.prediction import *  # noqa: F403

Reckoning = Prediction  # noqa: F405

"""This is the name that `game.env.episode_runner` had in 0.1."""

from game.env.episode_runner import *  # noqa: F403

Series = EpisodeRunner  # noqa: F405

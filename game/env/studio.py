"""This is the name that `game.env.render_process` had in 0.1."""

from game.env.render_process import *  # noqa: F403

Studio = RenderProcess  # noqa: F405

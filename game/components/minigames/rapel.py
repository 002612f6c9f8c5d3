"""This module has the climber on the rope."""

from game.engine.component import Component


class Climber(Component):
    """`passed` counts the prompts left behind."""

    grip: int
    strength: int
    passed: int = 0

"""Decides when the story is saved. One that the inspector has changed never is."""

import copy
from collections.abc import Callable

from game.components.minigames.attempt import Outcome
from game.modes.adventure import Adventure
from game.ui.shell import Shell

Write = Callable[[Adventure], object]


class Saver:
    def __init__(self, shell: Shell, save: Write, autosave: Write | None) -> None:
        self._shell, self._save, self._autosave = shell, save, autosave

    def checkpoint(self, story: Adventure) -> None:
        self._shell.store.lines_read.flush()
        if not story.world.edited:
            self._save(story)

    def autosave_gains(self, story: Adventure) -> None:
        if self._autosave and not story.world.edited and story.has_passed_a_milestone():
            self._autosave(story)

    def autosave_win(self, story: Adventure, outcome: Outcome) -> None:
        """The win is saved from a copy, as the story itself waits until the player leaves the result card."""
        if self._autosave and outcome.result == "won" and not self.is_edited(story):
            ahead = copy.deepcopy(story)
            ahead.hand_back(outcome)
            self._autosave(ahead)

    def is_edited(self, story: Adventure) -> bool:
        """This is whether the inspector has changed the story, or the mini-game on stage."""
        return any(world and world.edited for world in (story.world, self._shell.stage.world))

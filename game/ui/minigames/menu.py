"""Choosing a mini-game, and opening one."""

import importlib
from collections.abc import Callable
from functools import partial

from game.components.minigames.attempt import Outcome, Setup
from game.modes.minigames.catalogue import IDS, checked_id
from game.ui.menu import Menu
from game.ui.screen import Stage
from game.ui.shell import Shell
from game.ui.widgets import Row, button


def stage_of(name: str, shell: Shell, then: Callable[[Outcome], None], setup: Setup | None = None) -> Stage:
    """The story hands in a `setup`; without one the game is played for its own sake."""
    stage: Stage = importlib.import_module(f"game.ui.minigames.{checked_id(name)}").STAGE(shell, then, setup)
    return stage


def stage_alone(name: str, shell: Shell) -> Stage:
    """Leaving it returns to the list."""

    def back_to_the_list(_outcome: Outcome) -> None:
        shell.open_main_menu()
        shell.open(menu := MiniGamesMenu(shell))
        menu.selected = IDS.index(name)

    return stage_of(name, shell, back_to_the_list)


class MiniGamesMenu(Menu):
    title_key = "main.minigames"

    def rows(self) -> list[Row]:
        texts, scores = self.texts, self.shell.store.scores
        games = [
            button(
                texts(f"minigame.{name}"),
                partial(self._play, name),
                str(scores.best_of_any_branch(name) or "–"),
                texts(f"minigame.{name}_hint"),
            )
            for name in IDS
        ]
        return [*games, self.back_row()]

    def _play(self, name: str) -> None:
        self.shell.show(stage_alone(name, self.shell))

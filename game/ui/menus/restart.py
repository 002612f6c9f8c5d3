"""The question before R throws away a match of several rounds."""

from collections.abc import Callable

from game.content.figures import MOVE_NAMES
from game.ui.inputs import Press
from game.ui.menu import Menu
from game.ui.shell import QUIET, Shell
from game.ui.widgets import Row, button


class RestartMenu(Menu):
    title_key = "restart.title"

    def __init__(self, shell: Shell, restart: Callable[[], None], hint_key: str = "restart.hint") -> None:
        super().__init__(shell)
        self._restart, self._hint_key = restart, hint_key
        self._deaf_until = shell.ticks + QUIET

    def rows(self) -> list[Row]:
        hint = self.texts(self._hint_key)
        return [
            button(self.texts("restart.no"), self.shell.back, hint=hint),
            button(self.texts("restart.yes"), self._restart, hint=hint),
        ]

    def press(self, press: Press) -> None:
        # After a stray R both players are still attacking, and an attack key would choose a row.
        if press.action in MOVE_NAMES and self.shell.ticks < self._deaf_until:
            self._deaf_until = self.shell.ticks + QUIET
        else:
            super().press(press)

"""The menu over any stage."""

from collections.abc import Callable
from functools import partial

from game.ui.inputs import Press
from game.ui.menu import Menu
from game.ui.menus.confirm import ConfirmMenu
from game.ui.menus.options import OptionsMenu
from game.ui.shell import Shell
from game.ui.widgets import Row, button


class PauseMenu(Menu):
    """`own_rows` are the stage's, and `restart` is what R does there. With neither, it only resumes."""

    def __init__(
        self,
        shell: Shell,
        own_rows: Callable[[], list[Row]] | None = None,
        restart: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(shell)
        self._own_rows, self._restart = own_rows, restart or shell.resume
        self.title_key = "menu.paused" if shell.stage.is_playing else "menu.title"
        if shell.stage.is_playing and not shell.stage.can_pause:
            self.title_key = "online.goes_on"

    def rows(self) -> list[Row]:
        shell, texts = self.shell, self.texts
        can_resume = shell.stage.is_playing or not self._own_rows
        return [
            *[button(texts("menu.resume"), shell.resume)] * can_resume,
            *(self._own_rows() if self._own_rows else ()),
            self.link("menu.options", OptionsMenu),
            button(texts("menu.main"), partial(self._leave, shell.open_main_menu)),
            button(texts("menu.quit"), partial(self._leave, shell.quit)),
        ]

    def _leave(self, leave: Callable[[], None]) -> None:
        if at_stake := self.shell.stage.at_stake:
            self.shell.open(ConfirmMenu(self.shell, "leave.title", leave, at_stake))
        else:
            leave()

    def press(self, press: Press) -> None:
        if press.key == "r":
            self._restart()
        else:
            super().press(press)

"""The question before a choice that cannot be taken back."""

from collections.abc import Callable

from game.content.figures import MOVE_NAMES
from game.ui.inputs import Debounce, Press
from game.ui.menu import Menu
from game.ui.shell import Shell
from game.ui.widgets import Row, button


class ConfirmMenu(Menu):
    """Its other texts are named like its title, but end in `no`, `yes` and `hint`. They may use `values`."""

    def __init__(
        self, shell: Shell, title_key: str, proceed: Callable[[], None], hint_key: str = "", **values: object
    ) -> None:
        super().__init__(shell)
        self.title_key, prefix = title_key, title_key.removesuffix("title")
        self._keys = f"{prefix}no", f"{prefix}yes", hint_key or f"{prefix}hint"
        self._proceed, self._values = proceed, values

    def rows(self) -> list[Row]:
        no, yes, hint = (self.texts(key, **self._values) for key in self._keys)
        return [button(no, self.shell.back, hint=hint), button(yes, self._agree, hint=hint)]

    def _agree(self) -> None:
        self.shell.back()
        self._proceed()


class RestartMenu(ConfirmMenu):
    """After a stray R both players are still attacking, so an attack key chooses no row at first."""

    def __init__(self, shell: Shell, restart: Callable[[], None], hint_key: str = "") -> None:
        super().__init__(shell, "restart.title", restart, hint_key)
        self._attacks = Debounce(shell.ticks)

    def press(self, press: Press) -> None:
        if not (press.action in MOVE_NAMES and self._attacks.swallows(self.shell.ticks)):
            super().press(press)

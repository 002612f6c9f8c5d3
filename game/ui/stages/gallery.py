"""What the stages that put classes on show have in common."""

from game.roster import FIRST_ROWS as FIRST_ROWS
from game.roster import LATER_ROWS as LATER_ROWS
from game.roster import class_name
from game.roster import roster_rows as roster_rows
from game.ui.screen import Stage
from game.ui.shell import Shell
from game.views.showroom import Showroom


class Gallery(Stage):
    """A stage with nothing at stake, which Esc leaves for the menu that opened it."""

    def __init__(self, shell: Shell) -> None:
        self.shell, self.texts = shell, shell.texts
        self.showroom, self.rows = Showroom(), roster_rows()
        self._go_back = shell.way_back() if shell.cards else shell.open_main_menu

    @property
    def is_playing(self) -> bool:
        return False

    def pause(self) -> None:
        self.shell.sound("menu_back")
        self._go_back()

    def name_of(self, name: str) -> str:
        return class_name(name, self.texts)

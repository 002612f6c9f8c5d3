"""What the arcade's stages between fights have in common."""

from game.modes.arcade import Run
from game.ui.inputs import Press
from game.ui.menus.pause import PauseMenu
from game.ui.screen import Stage
from game.ui.shell import Shell


class Interlude(Stage):
    """It waits for the player to go on. Esc opens a menu, since one key must not throw a run away."""

    def __init__(self, shell: Shell, run: Run) -> None:
        self.shell, self.texts, self.run = shell, shell.texts, run
        self.age = 0

    @property
    def is_playing(self) -> bool:
        return False

    def go_on(self) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        self.age += 1

    def press(self, press: Press) -> None:
        if press.command == "accept":  # first, since a pad's A may be its guard
            self.go_on()
        elif press.opens_menu or press.action == "guard":
            self.pause()

    def point(self, x: float, y: float, act: str) -> None:
        if act == "click":
            self.go_on()
        elif act == "back":
            self.pause()

    def pause(self) -> None:
        self.shell.open(PauseMenu(self.shell))

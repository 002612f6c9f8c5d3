"""What a lesson and a trial share: a way back to the menu that led there."""

from collections.abc import Callable

from game.modes.duel import Duel
from game.ui.inputs import Press
from game.ui.shell import Shell
from game.ui.stages.practice import PracticeStage
from game.ui.stages.ring import names_of
from game.ui.widgets import Row, button

CHEERS_FOR = 250  # ticks


def passed(shell: Shell) -> set[str]:
    """The lessons, by name, and the trials, as in "tank 0", that were passed since the game opened."""
    names: set[str] = shell.memory.setdefault("school", set())
    return names


class SchoolStage(PracticeStage):
    """`leave` opens the school's menu."""

    def __init__(self, shell: Shell, duel: Duel, leave: Callable[[], None]) -> None:
        super().__init__(shell, duel)
        self.leave = leave
        self.over_for = 0

    def finish(self) -> None:
        self.leave()
        self.shell.ignore_fight_keys()

    def own_rows(self) -> list[Row]:
        return []

    def press(self, press: Press) -> None:
        if press.opens_menu:
            self.pause()
        elif press.key in ("r", "pad_back"):
            self.reset()

    def menu_rows(self) -> list[Row]:
        return [
            *self.own_rows(),
            button(self.texts("school.again"), self.reset),
            self.move_list_row(),
            button(self.texts("school.title"), self.leave),
        ]

    def names(self) -> list[str]:
        return [names_of(("human", "human"), self.texts, self.duel.classes)[0], self.texts("training.dummy")]

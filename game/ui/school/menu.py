"""The menus of the lessons and of the combo trials."""

from functools import partial

from game.content.lesson import pro_lessons
from game.content.trials import trials_of
from game.roster import class_name
from game.ui.menu import Menu
from game.ui.move_words import class_words
from game.ui.school.lesson_stage import LessonStage
from game.ui.school.stage import passed
from game.ui.school.trial_stage import TrialStage
from game.ui.shell import Shell
from game.ui.stages.roster import RosterStage
from game.ui.widgets import Row, button


def open_school(shell: Shell, fighter_class: str | None = None) -> None:
    """Over the main menu, and under a class's trials if one is named."""
    shell.open_main_menu()
    shell.open(SchoolMenu(shell))
    if fighter_class:
        shell.open(TrialsMenu(shell, fighter_class))


def lesson_stage(shell: Shell, name: str) -> LessonStage:
    return LessonStage(shell, name, partial(open_school, shell))


def trial_stage(shell: Shell, fighter_class: str, number: int = 0) -> TrialStage:
    return TrialStage(shell, fighter_class, number, partial(open_school, shell, fighter_class))


def _first_not_passed(shell: Shell, names: list[str]) -> int:
    return next((number for number, name in enumerate(names) if name not in passed(shell)), len(names))


def _mark(shell: Shell, name: str) -> str:
    return shell.texts("school.passed") if name in passed(shell) else "–"


class SchoolMenu(Menu):
    title_key = "school.title"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.selected = _first_not_passed(shell, [*pro_lessons()])

    def rows(self) -> list[Row]:
        shell, texts = self.shell, self.texts
        lessons = [
            button(
                texts(f"action.{name}"),
                partial(self._begin, name),
                _mark(shell, name),
                texts(f"school.{name}"),
            )
            for name in pro_lessons()
        ]
        trials = button(texts("school.trials"), self._pick_class, hint=texts("school.trials_hint"))
        return [*lessons, trials, self.back_row()]

    def _begin(self, name: str) -> None:
        self.shell.show(lesson_stage(self.shell, name))

    def _pick_class(self) -> None:
        shell, slots = self.shell, [self.texts("player.name", number=1)]
        shell.show(RosterStage(shell, slots, lambda picks: open_school(shell, picks[0]), rules="pro"))


class TrialsMenu(Menu):
    title_key = "school.trials"

    def __init__(self, shell: Shell, fighter_class: str) -> None:
        super().__init__(shell)
        self._class = fighter_class
        self._names = [f"{fighter_class} {number}" for number in range(len(trials_of(fighter_class)))]
        self.selected = _first_not_passed(shell, self._names)

    def rows(self) -> list[Row]:
        shell, texts = self.shell, self.texts
        who, words = (
            class_name(self._class, texts),
            class_words(self._class, "pro", texts),
        )
        trials = [
            button(
                f"{who}  ·  {texts('school.trial', number=number + 1)}",
                partial(self._begin, number),
                _mark(shell, name),
                words.about,
            )
            for number, name in enumerate(self._names)
        ]
        return [*trials, self.back_row()]

    def _begin(self, number: int) -> None:
        self.shell.show(trial_stage(self.shell, self._class, number))

"""A lesson on the pro rules."""

from collections.abc import Callable

from game.components import IDLE
from game.modes.duel import Duel
from game.modes.lesson import Lesson
from game.modes.training import keep_aura, training_duel
from game.players.dummy import Partner
from game.render.overlay import Overlay
from game.ui.school.deeds import DeedDetector
from game.ui.school.stage import CHEERS_FOR, SchoolStage, passed
from game.ui.shell import Shell
from game.ui.training_panels import draw_gap, draw_lesson


class LessonStage(SchoolStage):
    def __init__(self, shell: Shell, name: str, leave: Callable[[], None]) -> None:
        super().__init__(shell, training_duel("pro", shell.texts), leave)
        self._name, self.lesson = name, Lesson(name)
        self._set_up()

    def _set_up(self) -> None:
        if step := self.lesson.step:
            self._dummy, self._deeds = Partner(self.duel, step.dummy), DeedDetector(self.duel)
            keep_aura(self.duel, step.aura)

    def reset(self) -> None:
        self.lesson, self.over_for = Lesson(self._name), 0
        self.carry_on(self.rebuilt())
        self.shell.resume()

    def carry_on(self, simulation: Duel) -> None:
        super().carry_on(simulation)
        self._set_up()

    def tick(self) -> None:
        lesson = self.lesson
        self.duel.step(
            self.shell.seats.either.next_intent(), self._dummy.next_intent() if lesson.step else IDLE
        )
        self.show_tick()
        if lesson.watch(self.duel, self._deeds.latest()):
            self.shell.sound("lesson_step" if lesson.step else "victory")
            self._set_up()
        if not lesson.step:
            passed(self.shell).add(self._name)
            self.over_for += 1
            if self.over_for == CHEERS_FOR:
                self.finish()

    def draw_panels(self, overlay: Overlay) -> None:
        draw_gap(overlay, self.duel, 0, self.texts, draw_lesson(overlay, self.lesson, self.shell).y)

"""The card after a defeat: a continue, or the end of the run."""

from collections.abc import Callable

from game.modes.arcade import Run
from game.render.overlay import Overlay
from game.ui.arcade.ladder import draw_ladder
from game.ui.menu import Menu
from game.ui.shell import Shell
from game.ui.widgets import Row, button

Begin = Callable[[Run], None]


class ContinueMenu(Menu):
    """`begin` introduces a run's next fight."""

    title_key = "arcade.continue"

    def __init__(self, shell: Shell, run: Run, begin: Begin) -> None:
        super().__init__(shell)
        self._run, self._begin = run, begin

    def rows(self) -> list[Row]:
        texts, run = self.texts, self._run
        return [
            button(
                texts("arcade.try_again"),
                self._retry,
                hint=texts("arcade.continues_left", continues=run.continues),
            ),
            button(texts("arcade.give_up"), self._give_up, hint=_summary(self.shell, run)),
        ]

    def _retry(self) -> None:
        if self._run.retry():
            self._begin(self._run)

    def _give_up(self) -> None:
        self.shell.back()
        self.shell.open(GameOverMenu(self.shell, self._run, self._begin))

    def draw(self, overlay: Overlay, blend: float) -> None:
        draw_ladder(overlay, self._run, self.texts)
        super().draw(overlay, blend)


class GameOverMenu(ContinueMenu):
    title_key = "arcade.game_over"

    def __init__(self, shell: Shell, run: Run, begin: Begin) -> None:
        super().__init__(shell, run, begin)
        shell.sound("fight_defeat")

    def rows(self) -> list[Row]:
        texts, hint = self.texts, _summary(self.shell, self._run)
        return [
            button(texts("arcade.again"), lambda: self._begin(Run(self._run.terms)), hint=hint),
            button(texts("menu.main"), self.shell.open_main_menu, hint=hint),
        ]


def _summary(shell: Shell, run: Run) -> str:
    summary = shell.texts("arcade.summary", score=run.score, beaten=run.beaten)
    return f"{summary} {shell.texts('arcade.new_best')}" if run.is_record else summary

"""A class's combo trials: the steps, ticked off as they happen, and a demonstration."""

from collections import deque
from collections.abc import Callable

from game.components import IDLE, Intent
from game.content.families import FAMILIES
from game.content.figures import MOVE_NAMES
from game.content.lesson import Deed
from game.content.trials import trials_of
from game.modes.duel import Duel
from game.render.overlay import Box, Overlay
from game.ui import theme
from game.ui.inputs import Press
from game.ui.legends import device_of, legend_for
from game.ui.move_words import move_name
from game.ui.paragraphs import draw_centred
from game.ui.school.attempt import Attempt
from game.ui.school.demonstration import demonstration, keys_of
from game.ui.school.stage import CHEERS_FOR, SchoolStage, passed
from game.ui.shell import Shell
from game.ui.widgets import Row, button

RETRIES_AFTER = 110  # ticks
WIDTH, HEIGHT, WIDEST_STEP = 690, 150, 130


class TrialStage(SchoolStage):
    def __init__(self, shell: Shell, fighter_class: str, number: int, leave: Callable[[], None]) -> None:
        self.fighter_class, self.number, self.trials = fighter_class, number, trials_of(fighter_class)
        self.attempt = Attempt(fighter_class, self.trials[number], shell.texts)
        self._shown: deque[Intent] | None = None
        super().__init__(shell, self.attempt.duel, leave)

    def reset(self) -> None:
        self.attempt = Attempt(self.fighter_class, self.trials[self.number], self.texts)
        self._shown, self.over_for = None, 0
        super().carry_on(self.attempt.duel)
        self.shell.resume()

    def carry_on(self, simulation: Duel) -> None:
        if simulation is self.duel:
            super().carry_on(simulation)
        else:  # an attempt has a duel of its own
            self.reset()

    def demonstrate(self) -> None:
        self.reset()
        if intents := demonstration(self.fighter_class, self.attempt.trial):
            self._shown = deque(intents)
        else:
            self.shell.say("school.no_demonstration")

    def go_on(self) -> None:
        if self.number + 1 < len(self.trials):
            self.number += 1
            self.reset()
        else:
            self.finish()

    def tick(self) -> None:
        attempt, done, pressed = self.attempt, self.attempt.done, self.shell.seats.either.next_intent()
        attempt.step(pressed if self._shown is None else self._shown.popleft() if self._shown else IDLE)
        self.show_tick()
        has_won = attempt.is_passed and self._shown is None
        if attempt.done > done:
            self.shell.sound("victory" if has_won else "lesson_step")
        if has_won:
            passed(self.shell).add(f"{self.fighter_class} {self.number}")
        self.over_for += attempt.is_over
        if self.over_for == (CHEERS_FOR if has_won else RETRIES_AFTER):
            (self.go_on if has_won else self.reset)()

    def press(self, press: Press) -> None:
        if press.key in ("enter", "num_enter") and not press.action:
            self.demonstrate()
        else:
            super().press(press)

    def own_rows(self) -> list[Row]:
        return [button(self.texts("school.demonstrate"), self.demonstrate)]

    def draw_panels(self, overlay: Overlay) -> None:
        texts, attempt = self.texts, self.attempt
        box = Box((overlay.width - WIDTH) / 2, overlay.height - theme.FOOT - HEIGHT, WIDTH, HEIGHT)
        x, room = box.centre[0], WIDTH - 30
        ink = theme.GOLD if attempt.is_passed else theme.ALARM if attempt.is_dropped else theme.WHITE
        theme.draw_panel(overlay, box, ink if attempt.is_over else theme.EDGE)
        heading = f"{texts('school.trial', number=self.number + 1)}  ·  {self._status()}"
        overlay.add_text(heading, x, box.y + 21, theme.KEY, ink, room=room)
        width = min(WIDEST_STEP, (WIDTH - 16) / len(attempt.goals))
        for number, key in enumerate(keys_of(attempt.trial)):
            left = x + width * (number - len(attempt.goals) / 2)
            self._draw_step(overlay, Box(left, box.y + 38, width, 84).inset(2.5), number, key)
        overlay.add_text(texts("school.trial_help"), x, box.bottom - 15, theme.TINY, theme.MUTED, room=room)

    def _status(self) -> str:
        attempt, texts = self.attempt, self.texts
        if self._shown is not None:
            return texts("school.demonstration")
        if attempt.is_over:
            return texts("school.trial_passed" if attempt.is_passed else "school.trial_dropped")
        return texts(f"school.dummy_{attempt.trial.dummy}")

    def _draw_step(self, overlay: Overlay, box: Box, number: int, key: str | None) -> None:
        attempt, x = self.attempt, box.centre[0]
        is_done, is_next = number < attempt.done, number == attempt.done
        ink = theme.GOOD if is_done else theme.MUTED
        if is_next:
            ink = theme.ALARM if attempt.is_dropped else theme.WHITE
        overlay.add_shape(
            box, theme.faint(ink, 0.1), radius=9, border=theme.faint(ink, 0.8 if is_next else 0.3)
        )
        if is_done or (is_next and attempt.is_dropped):
            overlay.add_icon("tick" if is_done else "cross", x, box.y + 22, 22, ink)
        elif key:
            theme.draw_key(overlay, x, box.y + 22, legend_for(self.shell, device_of(self.shell), key), ink)
        else:
            overlay.add_icon("hourglass", x, box.y + 22, 20, ink)
        words = [self._words(deed, key) for deed in attempt.goals[number]]
        lines = words if len(words) > 1 else overlay.wrap(words[0], theme.TINY_KEY, box.width - 8)
        draw_centred(
            overlay, lines[:2], Box.around(x, box.y + 57, box.width - 6, 0), theme.TINY_KEY, theme.WHITE, 17
        )

    def _words(self, deed: Deed, key: str | None) -> str:
        skill = move_name(self.duel, 0, "skill", self.texts)
        if deed in FAMILIES and (key or deed not in MOVE_NAMES):
            return move_name(self.duel, 0, deed, self.texts)
        return skill if deed == "cast" else self.texts(f"deed.{deed}", skill=skill)

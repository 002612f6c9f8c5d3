"""The training room."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, cast, get_args

from game.components import IDLE, Intent, Transform
from game.components.versus import Guard
from game.content.families import is_pro
from game.content.figures import Rules
from game.content.lesson import Habit
from game.content.rivals import LEVELS
from game.modes.duel import Duel
from game.modes.lesson import Lesson
from game.modes.training import keep_aura, training_duel
from game.players.bots import Player, new_bot
from game.players.dummy import LONGEST_TAKE, Partner, Tape
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.inputs import Press
from game.ui.menus.mod_rows import mod_rows, rules_row
from game.ui.pace import Pace
from game.ui.shell import Shell
from game.ui.stages.practice import PracticeStage
from game.ui.stages.roster import RosterStage
from game.ui.training_panels import InputHistory, draw_frame_data, draw_gap, draw_lesson, top_under_hud
from game.ui.widgets import Row, button, selector, switch

Dummy = Literal[
    "stands", "guards", "guards_after_hit", "breaks_throws", "easy", "normal", "hard", "expert", "plays_back"
]
DUMMIES: tuple[Dummy, ...] = get_args(Dummy)
SPEEDS = (1.0, 0.5, 0.25, 0.1)
CONGRATULATES_FOR = 400  # ticks


class TrainingStage(PracticeStage):
    def __init__(
        self,
        shell: Shell,
        *,
        with_lesson: bool = False,
        classes: tuple[str, str] | None = None,
        rules: Rules = "classic",
        mods: Sequence[str] = (),
        arena: str | None = None,
    ) -> None:
        super().__init__(shell, training_duel(rules, shell.texts, classes, mods, arena))
        self.dummy: Dummy = "stands"
        self.pace, self.tape, self.history = Pace(), Tape(), InputHistory()
        self.taping, self._last_take = False, self.tape
        self.lesson = Lesson() if with_lesson else None
        self._lesson_over_for = 0
        self._has_full_aura = False
        self.set_dummy(self.dummy)
        self._saved = self.duel.snapshot()

    @property
    def rules(self) -> Rules:
        return self.duel.rules

    # Playing

    def tick(self) -> None:
        if self.pace.frozen:
            self.shell.seats.keep_last_attacks()
        for _ in range(self.pace.ticks_due()):
            self.step()

    def step(self) -> None:
        pressed = self.shell.seats.either.next_intent()
        self.history.add(pressed)
        if self.taping:
            self.tape.record(pressed, self._dummy_faces_left())
            self.duel.step(IDLE, pressed)
        else:
            self.duel.step(pressed, self._dummys_intent())
        self.show_tick()
        self._teach()
        if self.taping and len(self.tape) >= LONGEST_TAKE:
            self.toggle_taping()

    def _dummys_intent(self) -> Intent:
        return self._partner.next_intent() if self._partner else self.tape.play(self._dummy_faces_left())

    def _dummy_faces_left(self) -> bool:
        return self.duel.world.get(self.duel.fighters[1], Transform).facing_x < 0

    def _teach(self) -> None:
        if self.lesson and self.lesson.watch(self.duel):
            self.shell.sound("lesson_step" if self.lesson.step else "victory")
        if self.lesson and not self.lesson.step:
            self._lesson_over_for += 1
            if self._lesson_over_for > CONGRATULATES_FOR:
                self.lesson, self._lesson_over_for = None, 0

    # Tools

    def save_position(self) -> None:
        self._saved = self.duel.snapshot()
        self.shell.say("training.saved")
        self.shell.resume()

    def reset(self) -> None:
        self.duel.restore(self._saved)
        self.watch(self.duel)
        self.set_dummy(self.dummy)
        self.shell.resume()

    def carry_on(self, simulation: Duel) -> None:
        if simulation is not self.duel:  # the saved position holds the old mods' components
            self._saved = self.rebuilt().snapshot()
        super().carry_on(simulation)
        self.set_dummy(self.dummy)

    def set_dummy(self, dummy: Dummy) -> None:
        self.dummy = dummy
        self.tape.rewind()
        self._partner: Player | None = None
        if dummy in LEVELS:
            self._partner = new_bot(dummy, self.duel, 1)
        elif dummy != "plays_back":
            self._partner = Partner(self.duel, cast(Habit, dummy))

    def watch(self, duel: Duel) -> None:
        super().watch(duel)
        self._set_aura(self._has_full_aura)

    def _set_aura(self, full: bool) -> None:
        self._has_full_aura = full
        keep_aura(self.duel, float(full))

    def toggle_taping(self) -> None:
        """Both a take and its playing back begin from the saved position."""
        self.taping = not self.taping
        if self.taping:
            self._last_take, self.tape = self.tape, Tape()
        elif self.tape.is_blank:
            self.tape = self._last_take
        self.dummy = "plays_back"
        self.reset()

    def _change(self, **choices: Any) -> None:
        duel = self.duel
        kept: dict[str, Any] = {
            "rules": duel.rules,
            "classes": duel.classes,
            "mods": duel.mods,
            "arena": duel.arena,
        }
        self.watch(training_duel(texts=self.texts, **kept | choices))
        if is_pro(self.duel.figures):  # where its five-hit combo does not exist
            self.lesson = None
        self._saved = self.duel.snapshot()
        self.set_dummy(self.dummy if self.dummy in self._dummies() else "stands")

    def _dummies(self) -> list[Dummy]:
        can_guard = bool(self.duel.world.find(self.duel.fighters[1], Guard))
        can = {"guards": can_guard, "guards_after_hit": can_guard, "breaks_throws": is_pro(self.duel.figures)}
        return [dummy for dummy in DUMMIES if can.get(dummy, True)]

    def _set_speed(self, speed: float) -> None:
        self.pace.speed, self.pace.frozen = speed, False

    def _set_areas(self, shown: bool) -> None:
        self.shows_areas = shown

    def _pick_classes(self) -> None:
        def begin(picks: list[str]) -> None:
            self._change(classes=(picks[0], picks[1]))
            self.shell.show(self)

        slots = [self.texts("player.name", number=1), self.texts("training.dummy")]
        duel = self.duel
        self.shell.show(
            RosterStage(self.shell, slots, begin, rules=duel.rules, arena=duel.arena, start=duel.classes)
        )

    def press(self, press: Press) -> None:
        if press.opens_menu:
            self.pause()
        match None if self.lesson and press.key.startswith("f") else press.key:  # the lesson hides the tools
            case "f1":
                self.save_position()
            case "r" | "pad_back":
                self.reset()
            case "f2":
                self.toggle_taping()
            case "f4":
                self._set_speed(SPEEDS[(SPEEDS.index(self.pace.speed) + 1) % len(SPEEDS)])
            case "f5":
                self.pace.frozen = not self.pace.frozen
            case "f6":
                self.pace.frozen = True
                self.step()

    def menu_rows(self) -> list[Row]:
        texts = self.texts

        def named(section: str) -> Callable[[object], str]:
            return lambda option: texts(f"{section}.{option}")

        aura = switch(texts, "training.full_aura", self._has_full_aura, self._set_aura)
        no_classes = (lambda: self._change(classes=None)) if self.duel.classes else None
        return [
            self.move_list_row(),
            selector(texts("training.dummy"), self._dummies(), self.dummy, named("dummy"), self.set_dummy),
            button(
                texts("training.stop_taping" if self.taping else "training.tape"), self.toggle_taping, "F2"
            ),
            button(texts("training.save"), self.save_position, "F1"),
            button(texts("training.reset"), self.reset, "R"),
            selector(
                texts("training.speed"),
                SPEEDS,
                self.pace.speed,
                lambda speed: f"×{texts.number(speed)}",
                self._set_speed,
            ),
            rules_row(self.shell, self.duel, self._change),
            *[aura] * is_pro(self.duel.figures),
            switch(texts, "training.areas", self.shows_areas, self._set_areas),
            button(texts("setup.pick_classes"), self._pick_classes),
            button(texts("setup.no_classes"), no_classes),
            *mod_rows(self.shell, self.duel, self._change),
        ]

    # The picture

    def scene(self, aspect: float, blend: float) -> Scene:
        return super().scene(aspect, self.pace.blend(blend))

    def names(self) -> list[str]:
        dummy = self.texts("training.taping" if self.taping else "training.dummy")
        return [self.texts("player.short", number=1), dummy]

    def draw_panels(self, overlay: Overlay) -> None:
        texts = self.texts
        if self.lesson:
            draw_lesson(overlay, self.lesson, self.shell)
            return
        bottom = theme.draw_help_bar(overlay, self._hints()).y
        top = top_under_hud(overlay, self.duel)
        self.history.draw(overlay, texts, top, bottom, throws=is_pro(self.duel.figures))
        draw_frame_data(overlay, self.duel, int(self.taping), texts, top, bottom)
        draw_gap(overlay, self.duel, int(self.taping), texts, bottom)

    def _hints(self) -> list[str]:
        texts = self.texts
        if self.taping:
            return [texts("training.hint_taping")]
        freeze = texts("training.hint_thaw" if self.pace.frozen else "training.hint_freeze")
        speed = texts("training.hint_speed", speed=texts.number(self.pace.speed))
        tools = [texts(f"training.hint_{name}") for name in ("save", "reset", "tape")]
        return [*tools, speed, freeze, texts("training.hint_step"), texts("menu.hint")]

"""The inspector's state, and what the keys and the mouse do to it."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.component import Entity
from game.render.camera import Camera
from game.render.overlay import Box, Overlay
from game.ui import theme
from game.ui.inputs import InputEvent, Interruption, KeyEvent, PointerEvent
from game.ui.inspector.bodies import outlines
from game.ui.inspector.debugger import Debugger, Message
from game.ui.inspector.pages import PAGES, Line
from game.ui.inspector.panel import WIDTH, Panel
from game.ui.shell import REPEAT_AFTER, Shell

REPEAT_EVERY, READ_EVERY = 5, 50  # ticks
WHEEL = 3  # lines to a notch
DRAG = 6  # layout units to a step of a number
LONGEST_NUMBER = 12  # characters
SIGNS = {"minus": "-", "num_subtract": "-", "num_decimal": "."}
DIGITS = {f"{pad}{digit}": digit for pad in ("", "num_") for digit in "0123456789"}


class Inspector(Debugger):
    """While it has paused the game it has the keys that it needs. At other times it has only F7 and F8."""

    column = WIDTH + theme.MARGIN

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shown = True
        self.page, self.cursor, self.top = next(iter(PAGES)), 0, 0
        self.typed = ""
        self.faults: dict[Path, str] = {}
        """What is wrong with each file that could not be reloaded."""
        self.on_tick: Callable[[], None] = lambda: None
        self._held: tuple[str, int] | None = None
        self._panel: Panel | None = None
        self._bodies: dict[Entity, Box] = {}
        self._dragged_from: float | None = None
        self.follow(watching=True)

    def lines(self) -> list[Line]:
        """Those of the open page. The cursor is kept within them."""
        self.follow(watching=self.shown)
        texts = self.shell.texts
        lines = [*PAGES[self.page](self.history, texts)] if self.history else []
        lines = lines or [Line(texts("inspector.no_world"))]
        self.cursor = max(0, min(self.cursor, len(lines) - 1))
        return lines

    def say(self, message: str) -> None:
        self.message = Message(message, "good")
        if not self.shown:
            self.shell.toasts.add(message)

    # For the shell

    def tick_stage(self) -> None:
        self.follow(watching=self.shown)
        if not self.paused:
            self.play(self.shell.stage.tick)

    def tick(self) -> None:
        self.on_tick()
        if self.history and self.shell.ticks % READ_EVERY == 0:
            self.history.read_timings()
        if self._held and self._held[0] in ("up", "down", "left", "right", "comma", "period"):
            held_for = self.shell.ticks - self._held[1] - REPEAT_AFTER
            if held_for >= 0 and held_for % REPEAT_EVERY == 0 and (act := self._action_of(self._held[0])):
                act()

    def draw(self, overlay: Overlay, camera: Camera) -> None:
        lines, simulation = self.lines(), self.shell.stage.simulation
        self._bodies = outlines(simulation, camera, overlay) if simulation and not self.shell.cards else {}
        selected = self.history and self.history.selected
        if selected and (box := self._bodies.get(selected)) and box.right < overlay.width - self.column:
            overlay.add_shape(box, theme.faint(theme.GOLD, 0.05), radius=8, border=theme.GOLD)
        self._panel = Panel(self, overlay, lines)

    def takes(self, event: InputEvent) -> bool:
        """Act on an event. Returns whether the game must not hear it."""
        self.follow(watching=self.shown)
        match event:
            case KeyEvent(_, key, True, None) if act := self._action_of(key):
                if not (self._held and self._held[0] == key):  # or else it is the keyboard's own repeat
                    self._held = key, self.shell.ticks
                    act()
                return True
            case KeyEvent(_, key, False, None) if self._held and self._held[0] == key:
                self._held = None
            case Interruption():
                self._held = None
                self.shell.seats.let_go()
                return self.paused  # so that no menu opens on a trip to the editor
            case PointerEvent(_, x, y, how) if self.shown and self._panel:
                return self._point(self._panel, x / self._panel.scale, y / self._panel.scale, how)
        return False

    # Keys

    def _action_of(self, key: str) -> Callable[[], None] | None:
        if key in ("f7", "f8") and not self.shell.top.takes_every_key:
            return self.toggle_pause if key == "f7" else self._toggle_shown
        if not self.paused or self.shell.cards:
            return None
        if sign := (DIGITS | SIGNS | ({"period": ".", "comma": "."} if self.typed else {})).get(key):
            return partial(self._type, self.typed + sign)
        pages = [*PAGES]
        actions: dict[str, Callable[[], None]] = {
            "comma": self.step_back,
            "period": self.step,
            "tab": partial(self.turn_to, pages[(pages.index(self.page) + 1) % len(pages)]),
            "up": partial(self.move_to, self.cursor - 1),
            "down": partial(self.move_to, self.cursor + 1),
            "left": partial(self.adjust, -1),
            "right": partial(self.adjust, 1),
            "enter": self.accept,
            "num_enter": self.accept,
            "backspace": partial(self._type, self.typed[:-1]),
        }
        return partial(self._type, "") if key == "escape" and self.typed else actions.get(key)

    def toggle_pause(self) -> None:
        self.shown, self.paused, self.typed, self.message = True, not self.paused, "", None

    def _toggle_shown(self) -> None:
        self.shown, self.paused, self.typed = not self.shown, False, ""
        self.follow(watching=self.shown)
        if not self.shown and (world := self.shell.stage.world) and world.edited:
            self.shell.say("inspector.edited")

    def _type(self, text: str) -> None:
        if self._line().path:
            self.typed = text[:LONGEST_NUMBER]

    def _line(self) -> Line:
        return self.lines()[self.cursor]

    def turn_to(self, page: str) -> None:
        self.page, self.top = page, 0
        self.move_to(0)

    def move_to(self, cursor: int) -> None:
        self.cursor, self.typed = cursor % len(self.lines()), ""

    def select(self, entity: Entity) -> None:
        if self.history:
            self.history.selected = entity
            self.turn_to("fields")

    def adjust(self, steps: int) -> None:
        self.typed = ""
        if path := self._line().path:
            self.nudge(path, steps)

    def accept(self) -> None:
        line, typed, self.typed = self._line(), self.typed, ""
        if line.entity:
            self.select(line.entity)
        elif line.system:
            self.switch(line.system)
        elif line.path and typed:
            self.type_in(line.path, typed)

    # The mouse

    def _point(self, panel: Panel, x: float, y: float, how: str) -> bool:
        if how == "drag" and self._dragged_from is not None:
            if steps := math.trunc((x - self._dragged_from) / DRAG):
                self._dragged_from += steps * DRAG
                self.adjust(steps)
            return True
        self._dragged_from = None
        if x < panel.box.x:
            hit = {
                entity: math.dist(box.centre, (x, y))
                for entity, box in self._bodies.items()
                if box.contains(x, y)
            }
            if how == "click" and hit:
                self.select(min(hit, key=hit.__getitem__))
            return how == "click" and (bool(hit) or (self.paused and not self.shell.cards))
        if how in ("up", "down"):
            notch = WHEEL if how == "down" else -WHEEL
            self.cursor, self.top, self.typed = self.cursor + notch, self.top + notch, ""
        elif how == "click" and (
            act := next((act for box, act in panel.buttons if box.contains(x, y)), None)
        ):
            act()
            self._dragged_from = x if self._line().path else None
        return True

"""A seeded monkey that works the whole game through every kind of input, with no window."""

import random
from collections import Counter

from game.app.scenes import SCENES, perform, title_card
from game.app.session import Session
from game.content.keys import BINDABLE_BUTTONS, KEY_NAMES
from game.content.settings import HUD_SCALES
from game.content.texts import LANGUAGES
from game.ui.inputs import (
    Focused,
    Interruption,
    KeyEvent,
    PadEvent,
    PointerEvent,
    StickEvent,
    UnknownPadEvent,
)
from game.ui.menu import Menu
from tests.support.screens import ODD_SIZES, check_finite, shown

WAYS = ("up", "left", "down", "right")
USUAL_KEYS = [*WAYS, *"wasdsjkluioeeqfrmptg1234", "down", "enter", "enter", "enter", "space"]
ALL_KEYS = sorted(KEY_NAMES - {"escape"})
BUTTONS = sorted({*BINDABLE_BUTTONS, "pad_back", *(f"stick_{way}" for way in WAYS)} - {"pad_start"})
POINTER_ACTS = ("move", "click", "click", "drag", "up", "down")
FRAME_TIMES = (0.0, 0.004, 0.016, 0.016, 0.033, 0.1, 0.24)  # seconds
PAD_NAMES = ("", "Generic USB Joystick", "{name} %s\n\0", "手柄 🎮", "X" * 300)
STALLS = (0.26, 2.0, 3600.0)


class Monkey:
    """The same scene and seed give the same run."""

    def __init__(self, folder, scene, seed):
        self.chance = chance = random.Random(f"{scene} {seed}")
        self.inputs = Counter()
        """How many inputs each kind of screen has had."""
        self.played = set()
        """The kinds of stage that have had an input while their time ran."""
        self.drawn = set()
        """The kinds of screen that have been drawn."""
        self._folder, self._now, self._size = folder, 0.0, (1280, 720)
        self._held, self._pads = [], [0]
        self._open(SCENES[scene])
        self.shell.change(language=chance.choice(LANGUAGES), hud_scale=chance.choice(HUD_SCALES))
        # Each run has its own temper: one that seldom leaves or pauses gets deep into a screen.
        weights = {
            self._press_a_key: 40,
            self._press_a_button: chance.choice((3, 20)),
            self._release: chance.choice((5, 40)),
            self._tilt: 4,
            self._point: chance.choice((3, 25)),
            self._leave: chance.choice((0.3, 1, 4)),
            self._plug: chance.choice((0.3, 1.5)),
            self._lose_the_focus: chance.choice((0.2, 1.5)),
            self._resize: 1.5,
        }
        self._acts, self._weights = list(weights), list(weights.values())

    def _open(self, script=""):
        self.shell = perform(title_card(self._folder), script)
        self.shell.photograph = lambda scene, size: b"a picture"
        self._session = Session(self.shell, self._now)

    def play(self, frames):
        chance = self.chance
        for _ in range(frames):
            self._now += chance.choice(STALLS if chance.random() < 0.01 else FRAME_TIMES)
            self._session.advance(self._now, self._events())
            if not self.shell.running:  # it has quit, and starts the game again on the same files
                self.shell.stage.close()
                self._open()
            elif type(self.shell.top) not in self.drawn or chance.random() < 0.15:
                self.drawn.add(type(self.shell.top))
                check_finite(*self._session.frame(*self._size))

    def find_the_way_out(self):
        """Esc alone must lead to a menu that offers to quit, wherever the monkey has got to."""
        self.shell.seats.let_go()
        for _ in range(15):
            top = perform(self.shell, "escape:15").top
            labels = [row.label for row in top.rows()] if isinstance(top, Menu) else []
            if self.shell.texts("menu.quit") in labels and labels[top.selected] in shown(self.shell):
                return
        raise AssertionError(f"trapped in {type(self.shell.top).__name__}")

    def _events(self):
        for act in self.chance.choices(self._acts, self._weights, k=self.chance.choice((0, 1, 1, 1, 3))):
            self.inputs[type(self.shell.top)] += 1
            if self.shell.stage.is_playing and not self.shell.cards:
                self.played.add(type(self.shell.stage))
            yield from act()

    def _press(self, key, pad=None):
        """A key that is already down repeats, as a keyboard's does."""
        yield KeyEvent(self._moment(), key, True, pad)
        if self.chance.random() < 0.7:
            yield KeyEvent(self._moment(), key, False, pad)
        else:
            self._held.append((key, pad))

    def _moment(self):
        """Events come late, and those of different devices out of order."""
        return self._now - self.chance.uniform(-0.001, 0.05)

    def _press_a_key(self):
        yield from self._press(self.chance.choice(USUAL_KEYS if self.chance.random() < 0.85 else ALL_KEYS))

    def _press_a_button(self):
        if self._pads:
            button = self.chance.choice(BUTTONS) if self.chance.random() < 0.8 else "pad_a"
            yield from self._press(button, self.chance.choice(self._pads))

    def _release(self):
        if self._held:
            key, pad = self._held.pop(self.chance.randrange(len(self._held)))
            yield KeyEvent(self._moment(), key, False, pad)

    def _tilt(self):
        if self._pads:
            x, z = (self.chance.choice((0.0, 0.0, -1.0, 1.0, self.chance.uniform(-1, 1))) for _ in "xz")
            yield StickEvent(self._moment(), self.chance.choice(self._pads), x, z)

    def _point(self):
        """Mostly near the middle, where the cards are, and sometimes outside the window."""
        x, y = (side * self.chance.gauss(0.5, 0.25) for side in self._size)
        yield PointerEvent(self._moment(), x, y, self.chance.choice(POINTER_ACTS))

    def _leave(self):
        way = self.chance.choice(["escape", "escape", "mouse", *self._pads])
        if way == "mouse":
            yield PointerEvent(self._moment(), 0.0, 0.0, "back")
        else:
            yield from self._press("escape") if way == "escape" else self._press("pad_start", way)

    def _plug(self):
        pad = self.chance.randrange(2)
        if pad in self._pads:
            self._pads.remove(pad)
            self._held = [held for held in self._held if held[1] != pad]
            yield PadEvent(self._moment(), pad, "unplugged")
        elif self.chance.random() < 0.3:
            yield UnknownPadEvent(self._moment(), self.chance.choice(PAD_NAMES))
        elif self.chance.random() < 0.1:
            yield PadEvent(self._moment(), pad, "failed")
        else:
            self._pads.append(pad)
            yield PadEvent(self._moment(), pad, "plugged")

    def _lose_the_focus(self):
        self._held = [held for held in self._held if held[1] is not None]  # no release will be heard
        yield Interruption(self._moment())
        if self.chance.random() < 0.5:  # or else it stays away, and pads are heard in the background
            yield Focused(self._moment())

    def _resize(self):
        any_size = tuple(round(2 ** self.chance.uniform(0, 13)) for _ in "xy")
        self._size = self.chance.choice([(1280, 720), (600, 1000), any_size, self.chance.choice(ODD_SIZES)])
        return ()

"""The game as a whole, with no window: what is on screen, and what every screen shares."""

import dataclasses
import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import msgspec

from game.audio.speaker import Cue, Speaker
from game.content.controls import DEVICES, DIRECTIONS
from game.content.texts import Texts
from game.net.simulated import SimulatedNetwork
from game.net.transport import Network
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.storage.store import Store
from game.ui.gauges import PerformancePanel
from game.ui.inputs import QUIET as QUIET
from game.ui.inputs import (
    Debounce,
    Focused,
    InputEvent,
    Interruption,
    KeyEvent,
    PadEvent,
    PointerEvent,
    Press,
    StickEvent,
    TextEvent,
    UnknownPadEvent,
    usual_legend,
)
from game.ui.screen import Screen, Stage
from game.ui.seats import Seats, side_of_pad
from game.ui.toasts import Toasts
from game.views.appearance import Appearance

if TYPE_CHECKING:
    from game.ui.inspector.inspector import Inspector

REPEAT_AFTER, REPEAT_EVERY = 40, 9  # ticks


class Clipboard:
    """The window, which has the same two methods, takes its place."""

    _text = ""

    def get_clipboard_text(self) -> str:
        return self._text

    def set_clipboard_text(self, text: str) -> None:
        self._text = text


class Shell:
    """`main_menu` opens the main menu; it is handed in because that menu knows every other screen."""

    stage: Stage

    def __init__(self, store: Store, main_menu: Callable[["Shell"], None], first_seed: int = 0) -> None:
        self.store = store
        self.speaker = Speaker()
        self.legend: Callable[[str], str] = usual_legend
        """What the player's keyboard prints on a key."""
        self.photograph: Callable[[Scene, tuple[int, int]], bytes] | None = None
        """Draws a scene off screen, as a PNG of that size, once there is a window. Raises UserError."""
        self.network: Network = SimulatedNetwork()
        """Only the window gives it the real one, so no script or test can send a packet by chance."""
        self.clipboard = Clipboard()
        self.seeds = itertools.count(first_seed)
        self.texts = Texts()
        self.seats = Seats()
        self.toasts = Toasts()
        self.gauges = PerformancePanel(self.texts)
        self.inspector: Inspector | None = None
        """Only `--dev` sets it."""
        self.cards: list[Screen] = []
        self.running = True
        self.ticks = 0
        self._main_menu = main_menu
        self.memory: dict[str, Any] = {}
        """What menus remember from one visit to the next."""
        self.scale = 1.0
        """Pixels to a layout unit of the screens, as last drawn."""
        self._fight_keys = Debounce()
        self._has_focus = True
        self._f11_is_down = False
        self._repeating: dict[int | None, tuple[KeyEvent, Press, int]] = {}
        """Each player's latest press, and its tick."""
        self.has_chosen_a_language = False
        self.settings = store.settings.load()
        self.change()

    # For screens

    def show(self, stage: Stage) -> None:
        """Leave the stage and its cards for another."""
        if hasattr(self, "stage"):
            self.stage.close()
        self.stage, self.cards = stage, []

    def open(self, card: Screen) -> None:
        self.cards.append(card)

    def back(self) -> None:
        self.cards.pop()

    def resume(self) -> None:
        self.cards.clear()

    def way_back(self) -> Callable[[], None]:
        """A function that returns to the stage and the cards that are on screen now."""
        stage, cards = self.stage, [*self.cards]

        def go_back() -> None:
            self.show(stage)
            self.cards = [*cards]

        return go_back

    def open_main_menu(self) -> None:
        self._main_menu(self)

    def quit(self) -> None:
        self.running = False

    def change(self, **choices: Any) -> None:
        """Apply settings at once, and save them."""
        self.settings = msgspec.structs.replace(self.settings, **choices)
        self.appearance = Appearance.chosen_in(self.settings)
        self.seats.read_sticks(self.settings)
        self.texts.language = self.settings.language
        self.speaker.set_volumes(self.settings.music / 100, self.settings.effects / 100)
        self.has_chosen_a_language |= "language" in choices
        if choices:
            self.store.settings.save(self.settings)

    def ignore_fight_keys(self) -> None:
        """For a card that opens by itself: it waits until the players have stopped fighting."""
        self._fight_keys.since = self.ticks

    def sound(self, name: str) -> None:
        self.speaker.play(Cue(name))

    def say(self, text_key: str, /, **values: object) -> None:
        self.toasts.add(self.texts(text_key, **values))

    # For the window

    @property
    def top(self) -> Screen:
        return self.cards[-1] if self.cards else self.stage

    def handle(self, event: InputEvent) -> None:
        if self.inspector and self.inspector.takes(event):
            return
        match event:
            case KeyEvent(down=True):
                # Pads are heard in the background too. A key can only come to the window in front.
                self._has_focus |= event.pad is None
                if self._has_focus:
                    self._press(event)
            case KeyEvent(_, key, _, pad):
                self.seats.release(key, pad)
                if key == "f11" and self._f11_is_down:  # a release cannot repeat into the new window
                    self._f11_is_down = False
                    self.change(fullscreen=not self.settings.fullscreen)
            case TextEvent(_, text):
                self.top.write(text)
            case StickEvent():
                self.seats.tilt(event, self.settings)
            case PointerEvent(_, x, y, act):
                self.top.point(x / self.scale, y / self.scale, act)
            case PadEvent():
                self._pad_changed(event)
            case UnknownPadEvent(_, name):
                self.say("notice.pad_unknown", name=name)
            case Focused():
                self._has_focus = True
            case Interruption():
                self._has_focus = self._f11_is_down = False
                self.seats.let_go()
                self._pause()

    def tick(self) -> None:
        self.ticks += 1
        self._repeat_held_direction()
        self.texts.player_names = self.stage.player_names
        if not self._is_paused:  # the arena lives on behind the menus
            (self.inspector.tick_stage if self.inspector else self.stage.tick)()
        if self.cards:
            self.top.tick()
        if self.inspector:
            self.inspector.tick()
        self.speaker.play_music(self.stage.music)
        while self.store.notices.waiting:
            notice = self.store.notices.waiting.pop(0)
            self.say(notice.text_key, name=notice.name)
        self.toasts.tick()
        self.gauges.tick(None if self._open_inspector else self.stage.world)  # which lists the systems itself

    def draw(self, overlay: Overlay, blend: float) -> Scene:
        """Fill the overlay, and return the scene behind it.

        F3 and the inspector take a column on the right, and the game is laid out in the rest.
        """
        inspector = self._open_inspector
        blend = 1.0 if inspector and inspector.paused else blend
        with overlay.narrowed((inspector or self.gauges).column):
            self.scale, aspect = overlay.scale, overlay.width / overlay.height
            self.top.draw(overlay, blend)
            self.toasts.draw(overlay)
        scene = self.top.backdrop(aspect) or self.stage.scene(aspect, 1.0 if self._is_paused else blend)
        if inspector or self.gauges.shown:
            whole = overlay.width / overlay.height
            pan = (scene.camera.pan + 1) * aspect / whole - 1
            scene.camera = dataclasses.replace(scene.camera, aspect=whole, pan=pan)
        if inspector:
            inspector.draw(overlay, scene.camera)
        else:
            self.gauges.draw(overlay)
        return scene

    @property
    def _is_paused(self) -> bool:
        return bool(self.cards) and self.stage.is_playing and self.stage.can_pause

    @property
    def _open_inspector(self) -> "Inspector | None":
        return self.inspector if self.inspector and self.inspector.shown else None

    def _press(self, event: KeyEvent) -> None:
        press = self.seats.press(event, self.settings, in_play=self.stage.is_playing and not self.cards)
        if press is None:
            return
        if press.key in ("f3", "f11") and not self.top.takes_every_key:
            self.gauges.shown ^= press.key == "f3"
            self._f11_is_down |= press.key == "f11"
            return
        self.texts.for_pad = event.pad is not None
        if press.action and self.cards and self._fight_keys.swallows(self.ticks):
            return
        top = self.top
        if top.repeats_keys:
            self._repeating[press.side] = (event, press, self.ticks)
        top.press(press)
        if self.top is not top:
            self._repeating.clear()

    def _repeat_held_direction(self) -> None:
        for side, (event, press, since) in [*self._repeating.items()] if self.top.repeats_keys else ():
            held_for = self.ticks - since - REPEAT_AFTER
            if (event.key, event.pad) not in self.seats.held or press.command not in DIRECTIONS:
                del self._repeating[side]
            elif held_for >= 0 and held_for % REPEAT_EVERY == 0:
                self.top.press(press)

    def _pad_changed(self, event: PadEvent) -> None:
        side = side_of_pad(event.pad, self.settings)
        self.say(f"notice.pad_{event.change}", number=side + 1)
        self.seats.devices[side] = "pad" if event.change == "plugged" else DEVICES[side]
        if event.change == "unplugged":
            self.seats.let_go(event.pad)
            self.seats.tilt(StickEvent(event.time, event.pad, 0.0, 0.0), self.settings)
            self._pause()

    def _pause(self) -> None:
        if self.stage.is_playing and self.stage.can_pause and not self.cards:
            self.stage.pause()
            self.ignore_fight_keys()

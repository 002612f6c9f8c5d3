"""Gamepads, through pyglet's controller events, as the same kind of input as keys."""

import contextlib
import itertools
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game.app.pad_mappings import UnknownPad, match_macos_pads_by_model, reporting_unknown_pads
from game.ui.inputs import InputEvent, KeyEvent, PadEvent, StickEvent, UnknownPadEvent

LINUX_DEVICES = Path("/dev/input/by-id")
NAMES = {"leftshoulder": "lb", "rightshoulder": "rb", "lefttrigger": "lt", "righttrigger": "rt"}
# An analogue control counts as pressed past the first share of its travel, and released under the second.
PRESSED, RELEASED = 0.6, 0.4


def open_manager() -> Any:
    """pyglet's list of controllers, or None where the system has no way to list them."""
    try:
        return _new_manager()
    except Exception:  # whatever the platform raises: no /dev/input, no permission, no library
        return None


def _new_manager() -> Any:
    import pyglet.input

    if pyglet.compat_platform == "darwin":
        match_macos_pads_by_model()
    return pyglet.input.ControllerManager()


@contextlib.contextmanager
def listening_to_pads(tell: Callable[[InputEvent], None]) -> Iterator["Pads"]:
    def announce(pad: UnknownPad) -> None:
        print(f"arena-doble: the pad {pad}", file=sys.stderr)
        tell(UnknownPadEvent(time.perf_counter(), pad.name))

    with reporting_unknown_pads(announce):
        yield Pads(open_manager(), tell)


def describe_pads() -> list[str]:
    """A line for each pad, and for each reason why one may be missing. Never raises."""
    lines: list[str] = []
    try:
        with reporting_unknown_pads(lambda pad: lines.append(str(pad))):
            lines += [str(controller.name) for controller in _new_manager().get_controllers()]
    except Exception as error:
        return [f"none: this system cannot list them ({str(error) or type(error).__name__})"]
    lines += [
        f"{path} cannot be opened. Add yourself to the group `input`, and log in again."
        for path in sorted(LINUX_DEVICES.glob("*-event-joystick"))
        if not os.access(path, os.R_OK | os.W_OK)
    ]
    if not getattr(sys.modules.get("pyglet.input.win32"), "_xinput_enabled", True):
        lines.append("XInput did not load, so Xbox pads may be missing.")
    return lines or ["none plugged in"]


class Pads:
    """Each pad takes the lowest free number, so one that is plugged in again returns to its player."""

    def __init__(self, manager: Any, tell: Callable[[InputEvent], None]) -> None:
        self._manager = manager
        self._tell = tell
        self._numbers: dict[Any, int] = {}
        self._pressed: set[tuple[int, str]] = set()
        if manager is not None:
            manager.push_handlers(on_connect=self._plug, on_disconnect=self._unplug)
            for controller in manager.get_controllers():
                self._plug(controller)

    def _plug(self, controller: Any) -> None:
        if controller in self._numbers:
            return
        number = next(number for number in itertools.count() if number not in self._numbers.values())
        try:
            controller.open()
        except Exception as error:  # each back end raises its own
            print(f"arena-doble: could not open the pad {controller.name}: {error}", file=sys.stderr)
            self._tell(PadEvent(time.perf_counter(), number, "failed"))
            return
        self._numbers[controller] = number
        controller.push_handlers(self)
        self._tell(PadEvent(time.perf_counter(), number, "plugged"))

    def _unplug(self, controller: Any) -> None:
        if (number := self._numbers.pop(controller, None)) is not None:
            controller.remove_handlers(self)
            with contextlib.suppress(Exception):  # its device is gone
                controller.close()
            self._pressed = {pressed for pressed in self._pressed if pressed[0] != number}
            self._tell(PadEvent(time.perf_counter(), number, "unplugged"))

    # pyglet's controller events

    def on_button_press(self, controller: Any, button: str) -> None:
        self._set(controller, f"pad_{NAMES.get(button, button)}", 1.0)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._set(controller, f"pad_{NAMES.get(button, button)}", 0.0)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._set(controller, f"pad_{NAMES.get(trigger, trigger)}", value)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._set_directions(controller, "pad", vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._tell(StickEvent(time.perf_counter(), self._numbers[controller], vector.x, -vector.y))
            self._set_directions(controller, "stick", vector)  # for menus

    def _set_directions(self, controller: Any, prefix: str, vector: Any) -> None:
        for way, amount in (("up", vector.y), ("down", -vector.y), ("left", -vector.x), ("right", vector.x)):
            self._set(controller, f"{prefix}_{way}", amount)

    def _set(self, controller: Any, key: str, amount: float) -> None:
        control = (self._numbers[controller], key)
        was_down = control in self._pressed
        if was_down != (amount > (RELEASED if was_down else PRESSED)):
            self._pressed ^= {control}
            self._tell(KeyEvent(time.perf_counter(), key, not was_down, control[0]))

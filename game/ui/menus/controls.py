"""Keys, presets and pads."""

from functools import partial

import msgspec

from game.content.controls import ACTIONS, DEVICES, Device, Slot, presets
from game.content.settings import DEAD_ZONES
from game.content.texts import Texts
from game.ui.inputs import Press
from game.ui.menu import Menu
from game.ui.menus.key_tester import KeyTester
from game.ui.menus.settings_menu import SettingsMenu
from game.ui.shell import Shell
from game.ui.widgets import Row, button, selector


class ControlsMenu(SettingsMenu):
    title_key = "options.controls"

    def rows(self) -> list[Row]:
        texts, settings = self.texts, self.shell.settings
        keys = (settings.keys.p1, settings.keys.p2)
        preset = next((name for name, usual in presets().items() if (usual.p1, usual.p2) == keys), "custom")
        if preset == "custom":  # it stays in the round, so that trying a preset loses nothing
            self.shell.memory["own keys"] = {preset: settings.keys}
        return [
            *(self.link(f"controls.{device}", partial(BindingsMenu, device=device)) for device in DEVICES),
            selector(
                texts("controls.preset"),
                [*presets(), *self.shell.memory.get("own keys", ())],
                preset,
                lambda name: texts(f"controls.{name}"),
                self._use,
                texts("controls.preset_hint"),
            ),
            self.link("tester.title", KeyTester, texts("tester.hint")),
            selector(
                texts("options.first_pad"),
                ("p1", "p2"),
                settings.first_pad,
                str.upper,
                self.setter("first_pad"),
                texts("options.first_pad_hint"),
            ),
            self.slider_for("dead_zone", DEAD_ZONES),
            self.back_row(),
        ]

    def _use(self, preset: str) -> None:
        chosen = {**self.shell.memory.get("own keys", {}), **presets()}[preset]
        self.shell.change(keys=msgspec.structs.replace(chosen, pad=self.shell.settings.keys.pad))


class BindingsMenu(Menu):
    """Pick an action, then press its new key. A key in use is swapped; a reserved one is refused."""

    def __init__(self, shell: Shell, device: Device) -> None:
        super().__init__(shell)
        self.title_key = f"controls.{device}"
        self._device = device
        self._waiting: str | None = None

    def rows(self) -> list[Row]:
        texts, bindings = self.texts, self.shell.settings.keys.of(self._device)
        hint = texts("controls.bind_hint")
        waiting = texts("controls.waiting_button" if self._device == "pad" else "controls.waiting")
        rows = []
        for action in ACTIONS:
            keys = "  /  ".join(map(self.shell.legend, bindings[action]))
            value = waiting if action == self._waiting else keys
            rows.append(button(texts(f"action.{action}"), partial(self._wait_for, action), value, hint))
        return [*rows, self.back_row()]

    @property
    def takes_every_key(self) -> bool:
        return self._waiting is not None

    def help_line(self) -> str:
        """B is a button that can be bound, so it cancels only while a key is awaited."""
        if self._waiting is None:
            return super().help_line()
        return self.texts("controls.cancel_button" if self._device == "pad" else "controls.waiting_hint")

    def _wait_for(self, action: str | None) -> None:
        self._waiting = action

    def press(self, press: Press) -> None:
        if self._waiting is None:
            self.repeats_keys = True
            super().press(press)
        elif press.opens_menu or (press.key == "pad_b" and self._device != "pad"):
            self._waiting = None
            self.shell.sound("menu_back")
        elif not press.key.startswith("stick_"):
            self.repeats_keys = False  # a direction that was just bound must not move the selection too
            self._bind(Slot(self._device, self._waiting), press.key)

    def point(self, x: float, y: float, act: str) -> None:
        if self._waiting is None:
            super().point(x, y, act)
        elif act in ("click", "back"):
            self._waiting = None

    def _bind(self, slot: Slot, key: str) -> None:
        shell, controls = self.shell, self.shell.settings.keys
        try:
            shell.change(keys=controls.rebound(slot, key))
        except ValueError:
            shell.say("controls.refused", key=shell.legend(key))
            shell.sound("menu_refuse")
            return
        other = controls.slot_of(key)
        if other and other != slot:
            given = shell.legend(controls.slots()[slot][0])
            shell.say("controls.swapped", action=_describe(other, self.texts), key=given)
        shell.sound("menu_accept")
        self._waiting = None


def _describe(slot: Slot, texts: Texts) -> str:
    action = texts(f"action.{slot.action}")
    return action if slot.device == "pad" else f"{action} ({slot.device.upper()})"

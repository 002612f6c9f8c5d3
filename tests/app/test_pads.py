"""Pads, driven through pyglet's own controllers, from the raw values that a device reports."""

import warnings
from types import SimpleNamespace

import pytest

from game.app.pads import Pads, describe_pads, listening_to_pads
from game.app.scenes import SCENES, perform
from game.ui.inputs import Focused, Interruption
from tests.support.screens import choose, fighters, shown

pytestmark = pytest.mark.graphics  # importing pyglet.input needs the OpenGL libraries

MAPPING = (
    "0300000000000000000000000000cafe,Test pad,a:b0,b:b1,x:b2,y:b3,start:b4,leftshoulder:b5,"
    "dpup:b6,dpdown:b7,leftx:a0,lefty:a1,righttrigger:a2,"
)
CONTROLS = ["a", "b", "x", "y", "start", "lb", "up", "down", "leftx", "lefty", "rt"]


class Rig:
    def __init__(self, shell):
        from pyglet.input.base import ControllerManager

        self.shell = shell
        self.manager = type("Manager", (ControllerManager,), {"get_controllers": lambda _: []})()
        self.pads = Pads(self.manager, shell.handle)

    def plug(self, *, broken=False):
        from pyglet.input import base, controller

        controls = [base.Button(name) for name in CONTROLS[:8]]
        controls += [
            base.AbsoluteAxis("x", -100, 100),
            base.AbsoluteAxis("y", -100, 100),
            base.AbsoluteAxis("z", 0, 100),
        ]

        class Device(base.Device):
            def get_controls(self):
                return controls

            def open(self, *_):
                if broken:
                    raise base.DeviceOpenException("permission denied")

        pad = base.Controller(Device(None, "test"), controller._parse_mapping(MAPPING))
        self.manager.dispatch_event("on_connect", pad)
        return pad

    def set(self, pad, ticks=1, **values):
        for name, value in values.items():
            pad.device.get_controls()[CONTROLS.index(name)].value = value
        perform(self.shell, f":{ticks}")

    def tap(self, pad, names):
        for name in names.split():
            self.set(pad, **{name: True})
            self.set(pad, **{name: False})

    def choose(self, pad, *text_keys):
        for text_key in text_keys:
            labels, menu = [row.label for row in self.shell.top.rows()], self.shell.top
            self.tap(
                pad, "down " * ((labels.index(self.shell.texts(text_key)) - menu.selected) % len(labels))
            )
            self.tap(pad, "a")


@pytest.fixture
def rig(shell, draw):
    return Rig(shell)


def test_each_pad_plays_its_own_fighter(rig):
    first, second = rig.plug(), rig.plug()
    rig.tap(first, "a")
    rig.set(first, 0, lefty=-100)
    rig.set(second, 10, leftx=100)
    one, two = fighters(rig.shell)
    assert (one["z"], two["x"]) == pytest.approx((0.8 - 0.42, 2.4 + 0.42))
    rig.tap(second, "y")
    assert [fighter["attack"] for fighter in fighters(rig.shell)] == [None, "attack2"]


def test_the_first_pad_can_be_player_2s(rig):
    rig.shell.change(first_pad="p2")
    rig.tap(rig.plug(), "a x")
    assert [fighter["attack"] for fighter in fighters(rig.shell)] == [None, "attack1"]


@pytest.mark.parametrize(("tilt", "speed"), [(24, 0), (55, 0.4), (100, 1)])
def test_the_dead_zone(rig, tilt, speed):
    pad = rig.plug()
    rig.tap(pad, "a")
    rig.set(pad, 50, leftx=tilt)
    assert fighters(rig.shell)[0]["x"] == pytest.approx(-2.4 + 2.1 * speed)


def test_shoulders_guard_and_triggers_dash(rig):
    pad = rig.plug()
    rig.tap(pad, "start")
    rig.choose(pad, "main.duel", "setup.rules", "setup.fight")
    rig.set(pad, 310, lb=True)
    assert rig.shell.stage.duel.state()["versus"]["guarding"][0]
    rig.set(pad, rt=90)
    assert rig.shell.stage.duel.state()["versus"]["dashing"][0]


def test_the_stick_steps_once_through_a_menu_however_it_trembles(rig):
    pad = rig.plug()
    rig.tap(pad, "start")
    for tilt in (70, 55, 65, 50, 0, 90):
        rig.set(pad, lefty=tilt)
    assert rig.shell.top.selected == 2
    rig.tap(pad, "b")
    assert rig.shell.cards == []


def test_a_pads_button_can_be_rebound(rig):
    choose(perform(rig.shell, "escape"), "Opciones", "Controles", "Botones del mando", "Ataque 1")
    rig.tap(rig.plug(), "y")
    assert [rig.shell.settings.keys.pad[action] for action in ("attack1", "attack2")] == [
        ("pad_y",),
        ("pad_x",),
    ]


def test_unplugging_pauses_and_lets_go_and_a_new_pad_takes_the_empty_seat(rig):
    first, _second = rig.plug(), rig.plug()
    rig.tap(first, "a")
    rig.set(first, 5, leftx=100, down=True)
    rig.manager.dispatch_event("on_disconnect", first)
    assert shown(rig.shell)[0] == "Pausa"
    before = fighters(rig.shell)[0]
    perform(rig.shell, ":60")
    rig.tap(rig.plug(), "a x")
    assert fighters(rig.shell)[0] == {**before, "attack": "attack1"}


def test_changing_whose_pad_it_is_leaves_no_stick_tilted(rig):
    pad = rig.plug()
    rig.set(pad, leftx=100)
    rig.shell.change(first_pad="p2")
    rig.set(pad, leftx=0)
    assert [fighter["x"] for fighter in fighters(perform(rig.shell, "r:20"))] == [-2.4, 2.4]


def test_a_result_card_names_and_takes_the_pads_buttons(rig):
    pad = rig.plug()
    perform(rig.shell, SCENES["result"])
    rig.tap(pad, "x")
    assert any("A aceptar" in line for line in shown(rig.shell))
    rig.set(pad, 50)
    rig.tap(pad, "down down down a")
    assert "Resumen del combate" in shown(rig.shell)


def test_a_pad_that_fails_to_open_does_not_stop_the_game(rig, capsys):
    broken = rig.plug(broken=True)
    assert "No se pudo abrir el mando de P1" in shown(perform(rig.shell, ":5"))
    assert "permission denied" in capsys.readouterr().err
    rig.manager.dispatch_event("on_disconnect", broken)
    rig.tap(rig.plug(), "a x")
    assert fighters(rig.shell)[0]["attack"] == "attack1"


def test_b_cancels_the_wait_for_a_key_as_the_prompt_says(rig):
    keys, pad = rig.shell.settings.keys, rig.plug()
    perform(rig.shell, "escape >menu.options >options.controls >controls.p1")
    rig.tap(pad, "a")
    assert {"Pulsa una tecla…", "B cancela."} <= set(shown(rig.shell))
    rig.tap(pad, "b")
    assert "Pulsa una tecla…" not in shown(rig.shell)
    assert (shown(rig.shell)[0], rig.shell.settings.keys) == ("Teclas de P1", keys)


def test_the_wait_for_a_button_names_start_since_b_can_be_bound(rig):
    pad = rig.plug()
    perform(rig.shell, "escape >menu.options >options.controls >controls.pad")
    rig.tap(pad, "a")
    assert "Start cancela." in shown(rig.shell)
    assert not any("B volver" in line for line in shown(rig.shell))
    rig.tap(pad, "start")
    assert "Pulsa una tecla…" not in shown(rig.shell)


def test_a_pad_is_not_obeyed_while_the_window_has_no_focus(rig):
    pad = rig.plug()
    rig.tap(pad, "a")
    rig.shell.handle(Interruption(0.0))
    perform(rig.shell, ":100")
    rig.tap(pad, "start a b")
    assert shown(rig.shell)[0] == "Pausa"
    rig.shell.handle(Focused(0.0))
    rig.tap(pad, "start")
    assert rig.shell.cards == []


def warn_as_pyglet_does(ending=""):
    warnings.warn(
        "Warning: DirectInputDevice(name=Odd {pad}) (GUID: 0300cafe) has no controller mappings. "
        f"Update the mappings in the Controller DB.{ending}",
        stacklevel=1,
    )


def test_a_pad_with_no_mapping_is_announced_whenever_it_is_plugged_in(draw, shell, capsys):
    with listening_to_pads(shell.handle):
        warn_as_pyglet_does("\nAuto-detecting as defined by the 'Linux gamepad specification'")
        assert capsys.readouterr().err == ""
        warn_as_pyglet_does()
    assert "No se conocen los botones del mando «Odd {pad}»: usa el teclado" in shown(perform(shell, ":5"))
    assert "0300cafe" in capsys.readouterr().err


def test_doctor_says_why_pads_are_missing(draw, monkeypatch, tmp_path):
    def manager():
        warn_as_pyglet_does()
        return SimpleNamespace(get_controllers=list)

    (tmp_path / "usb-Locked-event-joystick").symlink_to("nowhere")
    monkeypatch.setattr("game.app.pads.LINUX_DEVICES", tmp_path)
    monkeypatch.setattr("pyglet.input.ControllerManager", manager)
    unmapped, locked = describe_pads()
    assert all(part in unmapped for part in ("Odd {pad}", "0300cafe", "SDL_GAMECONTROLLERCONFIG"))
    assert "usb-Locked-event-joystick cannot be opened" in locked
    monkeypatch.setattr("pyglet.input.ControllerManager", (tmp_path / "dev-input").stat)
    assert "dev-input" in describe_pads()[0]

"""The macOS branches, against pyglet's own code where it can run here, and fakes that follow it elsewhere."""

import os
import runpy
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

from game.app.wheel import Wheel
from game.storage.replay_file import verify
from tests.support.desktop import ROOT
from tests.support.playing import presses

pytestmark = pytest.mark.graphics

# A duel in a real window, whose events come from the fake application and through pyglet's Cocoa loop.
ON_A_MAC = """
import sys
from game.app import cli, window
from game.ui.inputs import KeyEvent
from game.ui.shell import Shell
from tests.support import fake_cocoa

chip, ending, recording = sys.argv[1:]
run, tick = window.GameWindow.run, Shell.tick

def run_on_a_mac(self):
    app = fake_cocoa.install(chip)
    endings = {"cmd-q": lambda: app.terminate_(None), "close": self.on_close}

    def play(shell):
        tick(shell)
        if shell.ticks in (10, 40, 70):
            key = "jkl"[shell.ticks // 30]
            for down in (True, False):
                app.post(lambda down=down: self._events.append(KeyEvent(0.0, key, down)))
        elif shell.ticks == 120:
            app.post(endings[ending])

    Shell.tick = play
    run(self)

window.GameWindow.run = run_on_a_mac
raise SystemExit(cli.main(["duel", "--record", recording]))
"""


@pytest.fixture
def macos(draw, monkeypatch):
    import pyglet.image  # these choose their back ends, which must stay this system's
    import pyglet.input

    monkeypatch.setattr(pyglet, "compat_platform", "darwin")


@pytest.mark.window
@pytest.mark.parametrize(("chip", "ending"), [("M1", "close"), ("M1", "cmd-q"), ("Intel", "cmd-q")])
def test_keys_arrive_once_and_leaving_keeps_the_match(desktop, tmp_path, chip, ending):
    recording, environment = tmp_path / "match", {**os.environ, "DISPLAY": desktop.display}
    command = [sys.executable, "-c", ON_A_MAC, chip, ending, recording]
    subprocess.run(command, cwd=ROOT, env=environment, check=True, timeout=60)
    assert verify(recording)[1].tick >= 120
    assert presses(recording, 0) == ["attack1", "attack2", "attack3"]


class ScaledWindow(Mock):
    """`get_size` is in pixels and `set_size` in points, as in pyglet's Cocoa and Win32 windows."""

    def _get_child_mock(self, **options):
        return Mock(**options)

    def get_size(self):
        return tuple(int(side * self.scale) for side in self.points)

    def set_size(self, *points):
        self.points = points
        self.widest = max(self.widest, points[0])

    def set_fullscreen(self, wanted, width=None, height=None):
        if wanted:
            self.before, self.points = self.get_size(), (1440, 900)
        else:
            self.set_size(width or self.before[0], height or self.before[1])


@pytest.mark.parametrize(("platform", "scale"), [("darwin", 2.0), ("win32", 1.5), ("win32", 1.25)])
def test_leaving_full_screen_never_grows_the_window(macos, monkeypatch, platform, scale):
    from game.app.window_mode import WindowMode

    monkeypatch.setattr(pyglet, "compat_platform", platform)
    window = ScaledWindow(scale=scale, points=(1001, 601), widest=0)
    mode = WindowMode(window)
    for wanted in (True, False) * 3:
        mode.set_fullscreen(wanted)
    assert (window.points, window.widest) == ((1001, 601), 1001)


def test_a_trackpad_steps_about_once_a_row_and_the_right_way(macos):
    wheel = Wheel()
    # pyglet negates Cocoa's deltaY, which is a tenth of the points: this is 180 points toward the top.
    steps = [wheel.turn(-0.3, frame / 120) for frame in range(60)]
    assert set(steps) == {0, 1}
    assert 4 <= sum(steps) <= 7
    assert [wheel.turn(0.1, second) for second in (2, 3, 4)] == [-1, -1, -1]  # a mouse's slow notches


def test_elsewhere_each_notch_is_a_step_and_fractions_add_up(monkeypatch):
    monkeypatch.setattr(pyglet, "compat_platform", "win32")
    wheel = Wheel()
    assert [wheel.turn(notch, 0.0) for notch in (1, 1, -1, 0, -1)] == [1, 1, -1, 0, -1]
    assert sum(wheel.turn(0.125, 1.0) for _ in range(24)) == 3


def test_option_return_stands_for_f11_and_no_key_sticks_under_command(macos):
    from pyglet.window import key

    from game.app.keyhooks import MacKeys

    events, enter, h = [], (0x24, 1.0), (0x04, 1.0)
    window = MacKeys(events.append)
    window.on_key_press(h, key.MOD_COMMAND)  # Cocoa sends no keyUp: for it
    for modifiers in (key.MOD_ALT | key.MOD_OPTION, 0):
        window.on_key_press(enter, modifiers)
        window.on_key_release(enter, 0)
    assert [(event.key, event.down) for event in events] == [
        (name, down) for name in ("f11", "enter") for down in (True, False)
    ]


@pytest.mark.parametrize(
    ("vendor", "product", "firmware", "button_a"),
    [(0x054C, 0x0CE6, 0x0100, 1), (0x045E, 0x0B13, 0x0509, 0), (0x045E, 0x0B13, 0x0517, 0), (1, 2, 3, None)],
    ids=["DualSense", "Xbox Series", "Xbox Series, later", "unknown"],
)
def test_common_pads_have_a_mapping(macos, monkeypatch, vendor, product, firmware, button_a):
    from pyglet.input import controller, controller_db

    from game.app.pads import open_manager

    back_end = SimpleNamespace(get_mapping=controller.get_mapping)
    monkeypatch.setitem(sys.modules, "pyglet.input.macos", SimpleNamespace(darwin_hid=back_end))
    monkeypatch.setattr(controller, "mapping_list", runpy.run_path(controller_db.__file__)["mapping_list"])
    guid = controller.create_guid(0x03, vendor, product, firmware, "", 0, 0)  # the bus is always 3 there
    assert back_end.get_mapping(guid) is None
    open_manager()
    mapping = back_end.get_mapping(guid)
    assert (mapping and mapping["a"].index) == button_a

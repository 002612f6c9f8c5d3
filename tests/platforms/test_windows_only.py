"""What only Windows does to a program, done to it under Wine."""

import pytest

from tests.platforms.conftest import set_dpi
from tests.platforms.test_window import close, wait_for_size
from tests.support.desktop import ROOT, SCREEN
from tests.support.playing import presses

WM_ENDSESSION, WM_ENTERSIZEMOVE = 0x0016, 0x0231
SEND = """
import ctypes, sys
user32 = ctypes.windll.user32
user32.SendMessageW(user32.FindWindowW(None, "Arena Doble"), int(sys.argv[1]), 1, 0)
"""

# Two devices as pyglet's DirectInput code registers them. The first never stops moving.
TWO_PADS = """
import ctypes, time
import pyglet
from game.app.loop import run_frames
from pyglet.libs.win32 import _kernel32

pyglet.options.shadow_window = False
heard, frames = [], iter(range(40))
busy, quiet = (_kernel32.CreateEventW(None, False, False, None) for _ in range(2))
pyglet.app.platform_event_loop.add_wait_object(busy, lambda: heard.append("first"))
pyglet.app.platform_event_loop.add_wait_object(quiet, lambda: heard.append("second"))

def slow_frame():
    for pad in (busy, quiet):
        ctypes.windll.kernel32.SetEvent(pad)
    time.sleep(0.01)
    return None if next(frames, None) is None else 0.004

run_frames(slow_frame)
print(heard.count("second"))
"""

# The game, saying so whenever it flips a frame that it has not drawn, and each swap interval that it sets.
FLIPS = """
from game.app import graphics
graphics.prepare()
from pyglet.gl import win32
from game.app.cli import main
from game.render.opengl.renderer import Renderer

context, drawn = win32._BaseWin32Context, []
finish, flip = Renderer.finish_frame, context.flip
Renderer.finish_frame = lambda *given: (drawn.append(True), finish(*given))
context.flip = lambda self: (flip(self), drawn.pop() if drawn else print("undrawn"))
context.set_vsync = lambda self, on: print("vsync", bool(on))
raise SystemExit(main())
"""

CLOSED_PIPE = """
import os, subprocess, sys
reader, writer = os.pipe()
os.close(reader)
subprocess.run([sys.executable, "-m", "game", "minigame", "--list"], stdout=writer, check=True)
"""


@pytest.fixture
def launch(windows, desktop, tmp_path):
    return lambda *arguments, **more: desktop.launch(*arguments, python=windows.command, cwd=tmp_path, **more)


def test_logging_out_keeps_the_match(launch, windows, desktop, tmp_path):
    launch("duel", "--record", "match.replay")
    desktop.keys("j :2")
    windows.run("-c", SEND, WM_ENDSESSION)  # after which Windows would kill the process
    assert presses(tmp_path / "match.replay", 0) == ["attack1"]
    close(desktop)


def test_a_pad_that_keeps_moving_does_not_silence_another(windows):
    assert int(windows.run("-c", TWO_PADS)) > 20


def test_a_drag_shows_only_drawn_frames_and_vsync_outlives_full_screen(launch, windows, desktop, tmp_path):
    (tmp_path / "flips.py").write_text(FLIPS)
    launch(program=tmp_path / "flips.py")
    for size in (SCREEN, (1280, 720)):
        desktop.keys("f11")
        wait_for_size(desktop, *size)
    windows.run("-c", SEND, WM_ENTERSIZEMOVE)
    desktop.keys(":50")
    close(desktop)
    assert "undrawn" not in desktop.output
    assert [line for line in desktop.output.splitlines() if "vsync" in line][-1] == "vsync True"


@pytest.fixture
def _scaled_to_150_percent(windows):
    set_dpi(144)
    yield
    set_dpi(96)


@pytest.mark.usefixtures("_scaled_to_150_percent")
def test_full_screen_and_back_keeps_the_size_on_a_scaled_display(launch, desktop):
    launch()
    wait_for_size(desktop, 1440, 810)  # 1280 × 720 at 150% would pass nine tenths of the screen
    desktop.run("xdotool", "windowsize", desktop.window, 900, 600)
    wait_for_size(desktop, 900, 600)
    for size in (SCREEN, (900, 600)):
        desktop.keys("f11")
        wait_for_size(desktop, *size)
    assert desktop.seen.size == [900, 600]
    close(desktop)


def test_a_clone_in_a_folder_with_accents_is_found(windows, tmp_path):
    """Python 3.11 reads the path of an editable install in the system's code page, and pip writes UTF-8."""
    clone = tmp_path / "José Álvarez"
    site = clone / ".venv/Lib/site-packages"
    site.mkdir(parents=True)
    (clone / "cloned.py").write_text("print('found')")
    (site / "_editable_impl_arena_doble.pth").write_text(str(clone), encoding="utf-8")
    program = f"""
import pathlib, site, sys
sys.path.append({str(ROOT / "scripts")!a})
import bootstrap
bootstrap.link_by_relative_path(pathlib.Path({str(clone)!a}))
site.addsitedir({str(site)!a})
import cloned
"""
    assert windows.run("-c", program).strip() == "found"


def test_a_closed_pipe_is_no_error(windows):
    """Windows reports it as EINVAL, not EPIPE."""
    assert windows.run("-c", CLOSED_PIPE) == ""

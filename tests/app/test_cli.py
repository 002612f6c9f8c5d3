import os
import subprocess
import sys

import pytest
from PIL import Image

import game
from game.app.scenes import SCENES
from tests.support.desktop import GAME, ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and Mesa")


def command(*arguments, before=None, **environment):
    """Runs with no display unless one is given. `before` is Python to run first."""
    program = (sys.executable, "-c", f"{before}\nimport game.__main__") if before else GAME
    inherited = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [*program, *map(str, arguments)],
        cwd=ROOT,
        env=inherited | environment,
        capture_output=True,
        text=True,
        timeout=100,
    )


def complaint(done):
    assert done.returncode != 0
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr


def test_help_and_version():
    assert all(name in command("--help").stdout for name in ("duel", "replay", "screenshot"))
    assert command("--version").stdout == f"Arena Doble {game.__version__}\n"


def test_screenshot_lists_its_scenes():
    assert {"title", "duel", "combo", "skill", "result"} <= set(
        command("screenshot", "--list").stdout.split("\n")
    )


def test_the_scenes_show_what_they_are_named_for():
    duel, combo, skill, result = (
        SCENES[name]().duel.state() for name in ("duel", "combo", "skill", "result")
    )
    assert duel["result"] is None
    assert all(fighter["hp"] < 100 for fighter in duel["fighters"])
    assert combo["hud"]["status"][0] == "3 HIT"
    assert (skill["fighters"][1]["attack"], skill["fighters"][0]["stunned"]) == ("skill", True)
    assert result["result"] == "p1"


@pytest.mark.graphics
def test_screenshot_draws_at_the_size_asked_with_no_display(tmp_path):
    done = command("screenshot", "duel", tmp_path / "out.png", "--size", "500x400")
    assert done.returncode == 0, done.stderr
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.size == (500, 400)
        assert len(picture.getcolors(10**6)) > 5000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("screenshot comob out.png", "Did you mean 'combo'"),
        ("screenshot duel", "needs a SCENE and an OUT.png"),
        ("screenshot duel out.png --size 0x10", "not a size"),
        ("screenshot duel out.png --size big", "not a size"),
        ("screenshot duel nowhere/out.png", "no folder nowhere"),
        ("duel --record nowhere/match", "no folder nowhere"),
        ("duel --record docs", "a folder"),
        ("dance", "invalid choice"),
    ],
)
def test_a_mistake_gets_a_message(arguments, cause):
    assert cause in complaint(command(*arguments.split()))


@linux_only
@pytest.mark.parametrize("display", [{}, {"DISPLAY": "nonsense"}])
def test_no_display(display):
    assert "no display" in complaint(command(**display))


@linux_only
@pytest.mark.window
def test_no_opengl_3_3(desktop):
    message = complaint(command(DISPLAY=desktop.display, MESA_GL_VERSION_OVERRIDE="2.1"))
    assert "needs OpenGL 3.3" in message
    assert message.count("\n") == 1


@linux_only
def test_a_missing_system_library():
    hide = """
import pyglet.lib
load = pyglet.lib.load_library
pyglet.lib.load_library = lambda name, **options: load(name.replace("GL", "AbsentGL"), **options)
"""
    message = complaint(command(before=hide, DISPLAY="nonsense"))
    assert "library is missing" in message
    assert "apt-get install libgl1" in message


@pytest.mark.parametrize("library", ["pyglet", "esper", "numpy"])
def test_a_missing_python_library(library):
    assert library in complaint(command(before=f"import sys; sys.modules[{library!r}] = None"))

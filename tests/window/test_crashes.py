"""An exception in the real window costs nobody their play."""

import pytest

from game.storage.replay_file import peek
from game.storage.saves import read_save
from tests.support.commands import command
from tests.support.desktop import wait_for
from tests.support.mods import write_mod
from tests.support.playing import presses, start_a_new_story

pytestmark = pytest.mark.window

# The game, with one method that fails while a file exists.
SABOTAGED = """
import pathlib, pkgutil, sys
from game.app import cli, graphics

graphics.prepare()
owner, name = sys.argv.pop(1).rsplit(".", 1)
owner = pkgutil.resolve_name(owner)
method, trigger = getattr(owner, name), pathlib.Path(__file__).with_name("fail")
setattr(owner, name, lambda *given: 1 / 0 if trigger.exists() else method(*given))
raise SystemExit(cli.main())
"""


@pytest.fixture
def desktop(desktop):
    desktop.expects_a_crash = True
    return desktop


@pytest.fixture
def sabotaged(desktop, tmp_path):
    """Launches the game, and returns a function that makes the method fail from then on."""

    def launch(method, *arguments):
        (tmp_path / "sabotaged.py").write_text(SABOTAGED)
        desktop.launch(method, *arguments, program=tmp_path / "sabotaged.py")
        return (tmp_path / "fail").touch

    return launch


def test_the_story_is_saved_the_screen_says_so_and_the_game_goes_on(sabotaged, desktop, home):
    fail = sabotaged("game.ui.story.stage:StoryStage.draw", "adventure")
    start_a_new_story(desktop)
    wait_for(lambda: desktop.keys("e e e") or desktop.seen.place == "pomier", "the cave")
    fail()
    desktop.wait(lambda seen: desktop.text("crash.saved") in seen.texts, "the card")
    (log,) = home.glob("logs/*")
    assert log.name in desktop.seen.texts
    assert all(part in log.read_text() for part in ("ZeroDivisionError", "sabotaged.py", "StoryStage"))
    assert read_save(home / "saves/1.json").bookmark.place == "pomier"
    wait_for(lambda: desktop.keys("enter") or desktop.seen.screen == "MainMenu", "the menu")
    desktop.choose("main.duel", "setup.fight")
    assert desktop.seen.is_playing
    assert desktop.stop() == 1
    assert str(log) in desktop.output


def test_a_window_that_cannot_draw_saves_and_names_its_log(sabotaged, desktop, home, tmp_path):
    fail = sabotaged("game.render.opengl.renderer:Renderer.begin_frame", "duel", "--record", tmp_path / "m")
    desktop.keys("j :2")
    fail()
    assert desktop.wait_for_exit() == 1
    assert any(str(log) in desktop.output for log in home.glob("logs/*"))
    assert presses(tmp_path / "m", 0) == ["attack1"]


@pytest.mark.parametrize("fault", ["1 / 0", "__import__('sys').exit(3)"])
def test_a_plug_in_that_fails_in_a_tick_is_named_and_the_match_verifies(desktop, home, tmp_path, fault):
    assert command("new-fighter", "faulty").returncode == 0
    with (home / "fighters/faulty.py").open("a") as source:
        source.write(
            "\nfrom game.systems import TimerSystem\n"
            "usual = TimerSystem.process\n"
            f"TimerSystem.process = lambda it, world: {fault} if world.tick == 250 else usual(it, world)\n"
        )
    desktop.launch(
        "duel", "--p1", "hard", "--p2", "easy", "--classes", "faulty", "tank", "--record", tmp_path / "m"
    )
    seen = desktop.wait(lambda seen: desktop.text("crash.plug_in") in seen.texts, "the card")
    assert any("faulty.py, line" in text for text in seen.texts)
    assert desktop.stop() == 1
    assert "faulty.py, line" in desktop.output
    assert command("replay", tmp_path / "m", "--verify").returncode == 0  # not here: the fault would stay
    assert 200 <= peek(tmp_path / "m").length <= 250


def test_the_game_outlives_a_look_that_fails_on_every_fighter(desktop, home):
    write_mod(home, "hats", 'MOD = Mod("hats")\nMOD.look(Fighter)(lambda fighter, frame: 1 / 0)')
    desktop.launch("duel")
    seen = desktop.wait(lambda seen: desktop.text("crash.plug_in") in seen.texts, "the card")
    assert any("hats.py, line 3" in text for text in seen.texts)
    wait_for(lambda: desktop.keys("enter") or desktop.seen.screen == "MainMenu", "the menu")
    assert desktop.stop() == 1

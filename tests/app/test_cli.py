import json
import sys

import pytest
from PIL import Image

import game
from game.app import cli
from game.app.bench import SCRIPTS
from game.app.scenes import performing
from game.components import Hit
from game.content.figures import RULES
from game.content.rivals import LEVELS
from game.content.texts import LANGUAGES
from tests.support.commands import command, complaint
from tests.support.desktop import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and Mesa")


def test_help_and_version():
    assert all(name in command("--help").stdout for name in ("duel", "replay", "screenshot"))
    assert command("--version").stdout == f"Arena Doble {game.__version__}\n"


def test_screenshot_lists_its_scenes():
    assert {"title", "duel", "combo", "skill", "result"} <= set(
        command("screenshot", "--list").stdout.split("\n")
    )


def test_the_scenes_show_what_they_are_named_for(staged):
    duel, combo, skill, result = (
        staged(name).stage.duel.state() for name in ("duel", "combo", "skill", "result")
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


@pytest.mark.graphics
def test_bench_frame_reports_a_time_and_draw_calls():
    done = command("bench", "frame", "--size", "160x90", "--quality", "low", "--json")
    figures = json.loads(done.stdout)
    assert 0 < figures["ms_per_frame"] <= figures["slowest_ms"]
    assert 5 < figures["draw_calls"] <= 30
    assert figures["quality"] == "low"


def test_the_benchmarks_fight_has_combos_both_skills_a_knockout_and_its_card(shell):
    events = [event for _ in performing(shell, SCRIPTS["duel"]) for event in shell.stage.world.events]
    hits = [event for event in events if isinstance(event, Hit)]
    assert len({hit.attacker for hit in hits if hit.move == "skill"}) == 2
    assert max(hit.combo for hit in hits) >= 3
    assert len(hits) >= 2 * (shell.ticks - shell.stage.ticks_since_result) / 100
    assert shell.stage.ticks_since_result > 65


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
        ("screenshot duel README.md", "not a .png"),
        ("screenshot duel out.png --lang de", "invalid choice"),
        ("screenshot duel out.png --quality best", "invalid choice"),
        ("bench frame --size 0x0", "not a size"),
        ("bench", "WHAT"),
        ("duel --p2 masher", "invalid choice"),
        ("simulate duel --p1 human", "invalid choice"),
        ("simulate duel --matches 0", "whole number"),
        ("simulate duel --jobs -2", "whole number"),
        ("simulate", "MODE"),
        ("replay nothing.replay", "nothing.replay: cannot be read"),
        ("check-story zzz", "There is no place 'zzz'"),
        ("check-story Pomeir", "Did you mean pomier"),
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


def test_the_choices_on_the_command_line_are_the_games():
    assert (LEVELS, LANGUAGES, (*RULES, "pro")) == (cli.CPUS, cli.LANGUAGES, cli.RULES)


def test_simulate_prints_one_object_and_jobs_change_nothing():
    arguments = ["simulate", "duel", "--p1", "Normal", "--p2", "normal", "--matches", 12, "--json"]
    alone, together, reseeded = (command(*arguments, *more) for more in ([], ["--jobs", 3], ["--seed", 600]))
    totals = json.loads(alone.stdout)
    assert list(totals) == ["matches", "p1_wins", "p2_wins", "draws"]
    assert totals["matches"] == 12 == sum(totals.values()) - 12
    assert min(totals["p1_wins"], totals["p2_wins"]) > 0
    assert alone.stdout == together.stdout != reseeded.stdout
    assert "100%" in alone.stderr


def test_a_name_that_the_console_cannot_write_is_no_crash(tmp_path):
    path = tmp_path / "ñ日.replay"
    path.write_bytes((ROOT / "tests/samples/format-1.replay").read_bytes())
    assert "verified" in command("replay", path, "--verify", PYTHONIOENCODING="ascii").stdout


@pytest.mark.graphics
def test_a_replay_exports_as_a_gif_in_real_time(tmp_path):
    done = command(
        "replay", "tests/samples/fights/trade.replay", "--gif", tmp_path / "out.gif", "--size", "160x90"
    )
    assert done.returncode == 0, done.stderr
    seconds = (
        json.loads(command("replay", "tests/samples/fights/trade.replay", "--json").stdout)["tick"] / 100
    )
    with Image.open(tmp_path / "out.gif") as gif:
        first = gif.convert("RGB").tobytes()
        assert gif.size == (160, 90)
        assert gif.n_frames * gif.info["duration"] / 1000 == pytest.approx(seconds, abs=0.05)
        gif.seek(gif.n_frames - 1)
        assert gif.convert("RGB").tobytes() != first


@pytest.mark.graphics
def test_doctor_reports_and_changes_nothing(home):
    healthy = command("doctor")
    assert healthy.returncode == 0, healthy.stdout + healthy.stderr
    assert all(word in healthy.stdout for word in ("OpenGL", "Audio", "Pads", str(home / "settings.toml")))
    assert not home.exists()

    (home / "replays").mkdir(parents=True)
    damaged = {"settings.toml": "music = 900", "arcade.json": "{", "replays/old.replay": "no"}
    for name, text in damaged.items():
        (home / name).write_text(text)
    report = command("doctor")
    lines = [line for line in report.stdout.splitlines() if line.startswith("Damaged")]
    assert report.returncode == 1
    assert [str(home / name) in line for name, line in zip(damaged, lines, strict=True)] == [True] * 3
    assert all((home / name).read_text() == text for name, text in damaged.items())


@pytest.mark.graphics
@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a display")
def test_doctor_says_that_pads_need_a_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert "none: they can be listed only with a display" in command("doctor").stdout

import json
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from game import Coliseum, Duel
from game.app.cli import main
from game.app.scenes import SCENES, perform
from game.engine.plug_ins import plug_in_behind
from game.players import class_checks
from game.players.class_checks import check_fighter
from game.roster import Roster, roster
from tests.support.commands import command, complaint
from tests.support.desktop import ROOT
from tests.support.screens import shown

VAMPIRE = (ROOT / "examples/vampire.py").read_text(encoding="utf-8")
TICK = "state.sated_for = me.count_down(state.sated_for)"
TICK_LINE = VAMPIRE[: VAMPIRE.index(TICK)].count("\n") + 1


def failing(statement):
    """The example, with this as the first statement of its every tick."""
    return VAMPIRE.replace(TICK, f"{statement}; {TICK}")


def install(home, source=VAMPIRE, name="vampire"):
    (home / "fighters").mkdir(parents=True, exist_ok=True)
    (home / f"fighters/{name}.py").write_text(source, encoding="utf-8")


def test_the_example_joins_the_roster_and_both_modes(home, shell):
    install(home)
    assert set(check_fighter("vampire").values()) == {None}
    assert Duel(classes=("vampire", "tank")).state()["fighters"][0]["hp"] == 110
    assert Coliseum([["vampire"], ["tank"]]).play_out() in (0, 1, "draw")
    assert {"Vampiro", "Sed"} <= set(shown(perform(shell, SCENES["roster"] + " @vampire")))


def test_balance_includes_it_and_draws_the_heat_map(home, tmp_path):
    install(home)
    last_five = "from game.roster import roster\nroster().classes = dict([*roster().classes.items()][-5:])"
    done = command("balance", "--matches", 1, "--json", "--plot", tmp_path / "map.png", before=last_five)
    rates = json.loads(done.stdout)["win_rate"]
    assert (len(rates), list(rates)[-1], sum(rates.values())) == (5, "vampire", pytest.approx(2.5))
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.width == picture.height > 5 * 40 + 100


@pytest.fixture
def install_package(tmp_path, monkeypatch):
    def install_package(source):
        (tmp_path / "nocturnal.py").write_text(source, encoding="utf-8")
        (tmp_path / "night_life-1.dist-info").mkdir()
        (tmp_path / "night_life-1.dist-info/METADATA").write_text("Name: night-life\nVersion: 1\n")
        (tmp_path / "night_life-1.dist-info/entry_points.txt").write_text(
            "[arena_doble.fighters]\nv = nocturnal:FIGHTER\n"
        )
        monkeypatch.syspath_prepend(tmp_path)

    yield install_package
    sys.modules.pop("nocturnal", None)


def test_a_packages_entry_point_adds_a_class(tmp_path, install_package):
    install_package(VAMPIRE)
    assert "vampire" in Roster(tmp_path / "none").classes


def error_of_a_tick():
    with pytest.raises(TypeError) as caught:
        Duel(classes=("vampire", "tank")).step()
    return caught.value


def test_an_error_is_traced_to_the_file_that_it_passed_through(home):
    install(home, failing("me.count_down('soon')"))
    error, wrapper = error_of_a_tick(), RuntimeError()
    wrapper.__cause__ = error
    place = f"{home / 'fighters/vampire.py'}, line {TICK_LINE}"
    assert plug_in_behind(error) == plug_in_behind(wrapper) == place


def test_an_error_is_traced_to_the_package_that_it_passed_through(tmp_path, install_package):
    install_package(failing("me.count_down('soon')"))
    assert plug_in_behind(error_of_a_tick()) == f"night-life ({tmp_path / 'nocturnal.py'}, line {TICK_LINE})"


def test_an_error_of_the_games_own_blames_no_plug_in(home):
    install(home)
    with pytest.raises(TypeError) as caught:
        Duel(classes=("vampire", "tank")).step("left")
    caught.value.__cause__ = caught.value
    assert plug_in_behind(caught.value) is None


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\n1 / 0", "line 2: ZeroDivisionError"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("x = 1", "no `FIGHTER"),
        (VAMPIRE.replace('"vampire"', '"tank"'), "already a class 'tank'"),
        (VAMPIRE.replace("hp = 110", "hp = -1"), "hp"),
        (VAMPIRE.replace("drains = 0.55", ""), "drains"),
    ],
    ids=range(7),
)
def test_a_plug_in_that_fails_is_named_and_the_game_runs_without_it(home, capsys, source, cause):
    install(home, source, "broken")
    assert (
        main(["simulate", "coliseum", "--teams", "tank", "Ninja,archer*2", "--matches", "2", "--json"]) == 0
    )
    out, errors = capsys.readouterr()
    totals = json.loads(out)
    assert (totals["matches"], len(totals["wins"]), sum(totals["wins"]) + totals["draws"]) == (2, 2, 2)
    assert "broken.py" in errors
    assert cause in errors


def test_new_fighter_writes_a_class_that_works_and_passes_its_own_test(home):
    assert command("new-fighter", "Golem").returncode == 0
    briefly = "from game.app import trials; trials.LONGEST = 1"
    assert command("check-fighter", "golem", before=briefly).stdout.count("passed") == 6
    tests = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=home / "fighters", capture_output=True, text=True
    )
    assert "2 passed" in tests.stdout
    assert "already" in complaint(command("new-fighter", "golem"))


@pytest.mark.parametrize(
    ("old", "new", "check"),
    [
        ("me.gain_xp(self.figures.xp)", "me.gain_xp(__import__('random').random())", "determinism"),
        (
            "me.gain_xp(self.figures.xp)",
            "self.n = vars(self).get('n', 0) + 1; me.gain_xp(self.n)",
            "snapshots",
        ),
        ("me.gain_xp(self.figures.xp)", "me.gain_xp(float('nan'))", "fights end"),
        ("me.gain_xp(self.figures.xp)", "pass", "earns XP"),
        ('bonus = "+5% healing"', 'bonus = ""', "texts"),
    ],
)
def test_each_check_can_fail(home, monkeypatch, old, new, check):
    monkeypatch.setattr(class_checks, "CHECKS", {check: class_checks.CHECKS[check]})
    install(home, VAMPIRE.replace(old, new))
    assert check_fighter("vampire")[check]


def test_deleting_a_classs_files_removes_it_cleanly(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("speed.*"))
    code = """
from pathlib import Path
from game.app.scenes import SCENES, perform, title_card
from game.roster import roster
perform(title_card(Path("a")), SCENES["free-for-all"])
climb = "escape >main.arcade >setup.classes >arcade.climb >crit enter :300"
arcade = perform(title_card(Path("b")), climb).stage
print(len(roster().classes), arcade.duel.classes)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
        == "18 ('crit', 'crit')\n"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("duel --classes tank ninya", "Did you mean ninja"),
        ("simulate duel --classes tank zzz --jobs 2", "The classes are crit"),
        ("simulate coliseum --teams tank", "two teams"),
        ("simulate coliseum --teams tank ,", "Team 2 is empty"),
        ("coliseum --teams tank hex*99999999999999999999", "limit is 5000"),
        ("new-fighter 9lives", "cannot name a class"),
        ("new-fighter gólem", "from a to z"),
        ("new-fighter conftest", "is pytest's"),
        ("new-fighter test_x", "is pytest's"),
        ("new-fighter CON", "Windows"),
        ("new-fighter lpt1", "Windows"),
        ("simulate coliseum --teams tank hex*-1", "times a whole number"),
        ("simulate coliseum --teams tank *3", "times a whole number"),
        ("simulate coliseum --teams tank hex*00000000000005000", "limit is 5000"),
        ("check-fighter nobody", "no class 'nobody'"),
    ],
)
def test_a_mistake_gets_a_message(monkeypatch, capsys, arguments, cause):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert main(arguments.split()) == 1
    assert cause in capsys.readouterr().err


def test_a_team_with_spaces_is_told_to_use_commas(capsys):
    assert main(["simulate", "coliseum", "--teams", "tank ninja", "hex"]) == 1
    assert "tank,ninja" in capsys.readouterr().err


def test_a_class_that_failed_to_load_is_not_called_unknown(home):
    install(home, "1 / 0", "golem")
    with pytest.raises(ValueError, match=r"could not be loaded from .*golem\.py: line 1: ZeroDivisionError"):
        roster()["Golem"]


def test_a_spoilt_list_of_entry_points_does_not_stop_the_game(home, tmp_path, monkeypatch):
    (tmp_path / "spoilt-1.dist-info").mkdir()
    (tmp_path / "spoilt-1.dist-info/entry_points.txt").write_text("[arena_doble.fighters]\nnonsense\n")
    monkeypatch.syspath_prepend(tmp_path)
    install(home)
    assert "vampire" in roster().classes
    assert "entry_points.txt" in str(roster().failures)


@pytest.mark.parametrize(
    ("statement", "raised"),
    [
        ("eval('1 / 0')", "ZeroDivisionError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("import zzz", "ModuleNotFoundError"),
    ],
)
@pytest.mark.parametrize(
    "arguments",
    [
        "simulate duel --classes tank vampire",
        "simulate coliseum --teams tank vampire --jobs 2",
        "check-fighter vampire",
    ],
)
def test_a_plug_ins_error_names_the_plug_in(home, capsys, arguments, statement, raised):
    install(home, failing(statement))
    assert main(arguments.split()) == 1
    printed = "".join(capsys.readouterr())
    assert f"the plug-in {home / 'fighters/vampire.py'}, line {TICK_LINE}, raised {raised}" in printed
    assert "Traceback" not in printed


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_wrong_value_from_a_hook_gets_a_message_that_lists_the_plug_ins(home, capsys, jobs):
    install(home, VAMPIRE.replace("    def dealt(", "    def reduce(self, *_): pass\n    def dealt("))
    assert main(["simulate", "coliseum", "--teams", "tank", "vampire", "--jobs", jobs]) == 1
    errors = capsys.readouterr().err
    assert f"may be the cause: {home / 'fighters/vampire.py'}" in errors
    assert "Traceback" not in errors


@pytest.mark.parametrize(
    ("source", "jobs"), [("1 / 0", "1"), (failing("1 / 0"), "1"), (failing("1 / 0"), "2")], ids=range(3)
)
def test_the_traceback_is_shown_when_asked_for(home, capsys, source, jobs):
    install(home, source)
    assert main(["--traceback", "simulate", "coliseum", "--teams", "tank", "vampire", "--jobs", jobs]) == 1
    assert f'File "{home / "fighters/vampire.py"}", line' in capsys.readouterr().err


def test_the_roster_follows_a_change_of_home(tmp_path, monkeypatch):
    assert roster() is roster()
    assert "vampire" not in roster().classes
    install(tmp_path / "other", VAMPIRE, "vampire")
    monkeypatch.setenv("ARENA_DOBLE_HOME", str(tmp_path / "other"))
    assert "vampire" in roster().classes

import ast
import json
import re
import runpy
import time

import pytest

from game import Duel
from game.app import checks, trials
from game.app.cli import main
from game.roster import roster
from game.testing import DesyncError, check_determinism
from tests.support.desktop import ROOT

MOD = """
import random, time
from game.components.versus import Rounds
from game.mods import *

MOD = Mod("odd", data='''
[text]
es = { odd = "Raro", count = "Van {n}" }
en = { odd = "Odd", count = "{n} so far" }
''')
SEEN = []
class Thing:
    def __init__(self, n): self.n = n
THINGS = {Thing(n) for n in range(40)}

class Tally(Component):
    value: float = 0.0
    names: set[str] = set()

class OddSystem(System):
    count = 0
    def start_round(self, world):
        for fighter, _ in world.query(Fighter):
            world.attach(fighter, Tally(names=set("abcdefgh")))
    def process(self, world):
        tally, hit = world.query(Tally)[0][1], world.events_of(Hit)
        pass  # RULE

MOD.rule("odd")(lambda duel: duel.world.add_system(OddSystem(), after=DamageSystem))

@MOD.hud(Tally)
def show(tally, frame):
    pass  # HOOK
    yield HudItem(frame.text("count", n=1))
"""
RULE, HOOK = "pass  # RULE", "pass  # HOOK"
VAMPIRE = (ROOT / "examples/vampire.py").read_text(encoding="utf-8")
BY_HASH = "int(''.join(set('123456789')))"


@pytest.fixture
def plant(home):
    def plant(old="", new="", source=MOD, file="mods/odd.py"):
        assert old in source
        (home / file).parent.mkdir(parents=True, exist_ok=True)
        (home / file).write_text(source.replace(old, new), encoding="utf-8")
        return home / file

    return plant


@pytest.fixture
def run(capsys, monkeypatch):
    """A command's status and output. Fights are short."""
    monkeypatch.setattr(trials, "LONGEST", 0.3)
    return lambda line: (main(line.split()), "".join(capsys.readouterr()))


@pytest.fixture
def one_process(monkeypatch):
    monkeypatch.setattr(checks, "_in_sync", lambda _: None)


def desync(rules="classic", **options):
    with pytest.raises(DesyncError) as caught:
        check_determinism(lambda: Duel(mods=["odd"], rules=rules), **options)
    return int(re.match(r"tick (\d+), OddSystem: Tally\.value of entity 2 is ", str(caught.value))[1])


@pytest.mark.parametrize(
    "fault",
    [
        "self.count += 1; tally.value = self.count",
        "SEEN.append(1); tally.value = len(SEEN)",
        "tally.value = random.random()",
        "tally.value = time.perf_counter()",
        "tally.value += not self.count; self.count = 1",
        "tally.value = self.count; self.count = world.tick % 2 * 5 + 1",
    ],
)
def test_the_sync_test_names_the_first_tick_system_component_and_field(plant, fault):
    plant(RULE, f"if world.tick >= 7: {fault}")
    assert desync(seconds=0.3) == 7


def test_it_finds_a_fault_that_needs_a_hit(plant):
    plant(RULE, "if hit: self.count += 1; tally.value = self.count")
    assert desync(seconds=3) > 30


def test_it_finds_a_fault_after_twenty_seconds(plant):
    plant(RULE, "if world.tick == 2050: tally.value = random.random()")
    assert desync(seconds=21, players=("random", "random")) == 2050


def test_it_finds_a_fault_in_round_two(plant):
    quick = "world.single(Match).ticks_left = min(50, world.single(Match).ticks_left)"
    plant(RULE, f"{quick}; tally.value = random.random() * (world.single(Rounds).number == 2)")
    assert desync("versus") > 50


@pytest.mark.parametrize(
    "value",
    [BY_HASH, "sum(n * n * thing.n for n, thing in enumerate(THINGS))", "time.time() // 10**6"],
    ids=["strings", "ids", "date"],
)
def test_a_second_process_finds_what_no_rollback_can(plant, run, value):
    plant(RULE, f"if world.tick == 9: tally.value = {value}")
    status, out = run("check-mod odd")
    assert status == 1
    assert re.search(r"FAILED: tick 9, OddSystem: Tally\.value of entity 2 is .* in another process", out)
    assert time.time() < 10**10  # only the other process's clock was changed


def test_a_sound_mod_passes_with_notes(plant, run):
    plant(source=MOD + "MOD.on(Dashed)(lambda event, frame: None)\nMOD.look(Hurtbox)(lambda *_: None)")
    status, out = run("check-mod ODD")
    assert (status, out.count("passed")) == (0, 5), out
    assert "`look` hook never ran" in out
    assert "`hud` hook" not in out
    assert "note: [text.fr] lacks odd, count" in out


def test_a_bots_own_chance_is_found(plant, run):
    bot = "class Coin:\n next_intent = lambda _: Intent((random.random(), 0))\n"
    plant(source=f"{MOD}{bot}MOD.bot('coin', listed=False)(lambda *_: Coin())")
    assert "FAILED: tick 0, Player 1's bot" in run("check-mod odd")[1]


@pytest.mark.usefixtures("one_process")
@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (HOOK, "tally.value += 1", "changed the world: Tally.value of entity 2"),
        (HOOK, "frame.world.chance.random()", "changed the world: World.chance"),
        (HOOK, "1 / 0", "odd.py, line 33), raised ZeroDivisionError"),
        (HOOK, "yield 3", "must give one of"),
        (HOOK, "frame.text('lost')", "no language has the text 'lost'"),
        (HOOK, "frame.text('count')", "no value for {n}"),
        (HOOK, r"raise ValueError('[red]\x1b[2J')", r"ValueError: [red]\x1b[2J"),
        ("{n} so far", "{m} so far", "placeholders of 'count' differ"),
        ('rule("odd")', 'rule("even")', "it names the rule even"),
        (RULE, "tally.value = random.random()", "its recording diverges"),
        ("SEEN = []", r"raise ValueError('\x1b[2J')", "could not be loaded from"),
    ],
)
def test_a_fault_is_named(plant, run, old, new, said):
    plant(old, new)
    status, out = run("check-mod odd")
    assert (status, "\x1b" in out) == (1, False)
    assert said in out


def test_each_part_is_played_under_each_rule_set_with_and_without_classes(plant):
    more = "MOD.rule('even')(print)\nMOD.rule_set('blitz', ['odd'])\nMOD.bot('lazy')(print)"
    plant("[text]", "[arenas.pit]\n[text]", MOD + more)
    from game.modding.registry import registry

    played = trials.trials_of_mod(registry().mods["odd"])
    every = {(rules, classes) for rules in ("classic", "versus", "blitz") for classes in (False, True)}
    for part in ("odd", "even", "pit", "lazy"):
        having = [each for each in played if part in (each.rule, each.arena, *each.players)]
        assert {(each.rules, bool(each.classes)) for each in having} == every | {("pro", True)}


@pytest.mark.parametrize(
    ("value", "fight"),
    [(BY_HASH, "coliseum"), ("__import__('random').random() * (me.world.tick_rate == 100)", "duel")],
)
def test_check_fighter_locates_a_fault_in_either_mode(plant, run, monkeypatch, value, fight):
    monkeypatch.setattr(checks, "_class_result", lambda check, _: checks.CheckResult(check))
    plant("me.count_down(state.sated_for)", value, VAMPIRE, "fighters/vampire.py")
    status, out = run("check-fighter vampire")
    assert status == 1
    assert re.search(rf"tick 0, Drinking: Thirst\.sated_for of entity .*\n +in: {fight} ", out)


@pytest.mark.usefixtures("one_process")
def test_new_mod_writes_a_mod_that_passes_its_checks_and_its_own_test(home, run):
    assert run("new-mod Hot_Streak")[0] == 0
    from game.modding import registry

    registry._registries.pop(str(home))  # as the next command would
    assert run("check-mod hot_streak")[0] == 0
    tests = runpy.run_path(home / "mods/test_hot_streak.py", {"__name__": "tests"})
    assert len([test() for name, test in tests.items() if name.startswith("test_")]) == 3
    nodes = [node for file in home.glob("mods/*.py") for node in ast.parse(file.read_bytes()).body]
    assert {node.module for node in nodes if isinstance(node, ast.ImportFrom)} == {
        "game.mods",
        "game.testing",
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new-mod 9lives", "starting with a letter"),
        ("new-mod pickups", "already a mod 'pickups'"),
        ("new-mod rounds", "versus already has a rule"),
        ("new-mod random", "hide Python's module"),
        ("new-mod mine", "test_mine.py already exists"),
        ("check-mod pikups", "Did you mean pickups"),
        ("balance --only ninya", "Did you mean ninja"),
        ("screenshot title x.png --with pickups", "Only the scene `duel`"),
    ],
)
def test_a_mistake_gets_its_reason_and_nothing_is_written(plant, run, line, cause):
    mine = plant(source="mine", file="mods/test_mine.py")
    status, out = run(line)
    assert (status, cause in out) == (1, True), out
    assert [file.read_text() for file in mine.parent.iterdir()] == ["mine"]


def test_balance_of_one_class_is_its_row_of_the_whole_table(capsys, tmp_path):
    roster().classes = {name: roster()[name] for name in ("crit", "tank", "ninja")}
    reports = []
    for only in ([], ["--only", "Tank", "--plot", str(tmp_path / "map.png")]):
        assert main(["balance", "--matches", "1", "--jobs", "1", "--json", *only]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[1] == {key: {"tank": rows["tank"]} for key, rows in reports[0].items()}


def test_doctor_lists_mods_and_those_left_out(plant, run, monkeypatch):
    monkeypatch.setattr("game.app.doctor._devices", list)
    path, broken = plant(), plant(source=r"raise ValueError('\x1b[2J')", file="mods/broken.py")
    status, out = run("doctor")
    assert (status, "\x1b" in out) == (1, False)
    for line in ("pickups 1.0: built in", f"odd 1.0: {path}", f"Not loaded  {broken}: "):
        assert line in out

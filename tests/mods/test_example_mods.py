"""The mods in examples/, installed as their README says."""

import ast
import json
import runpy
import shutil
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest

import game.env
import game.mods
from examples import train_policy
from game import Duel, Intent
from game.app.scenes import perform, title_card
from game.audio.clips import Clips
from game.audio.samples import RATE
from game.audio.speaker import Cue
from game.components.status import Statuses
from game.content.music import music
from game.content.sounds import recipes
from game.env import FEATURES, action_of, gym_env
from game.modding.registry import registry
from game.modes.coliseum import Coliseum
from game.players.bots import new_bot, play_out
from game.ui.hud_slots import HudSlots
from game.ui.stages.training import TrainingStage
from game.views.ability_sounds import ability_recipes
from tests.audio.test_sounds_and_tracks import fingerprint, rms, stereo
from tests.support.commands import command
from tests.support.desktop import ROOT
from tests.support.fights import land, p2, run, stand
from tests.support.screens import shown

PACKAGE = ROOT / "examples/apprentice"
MODS = [
    *(ROOT / f"game/mods/{name}.py" for name in ("pickups", "volcano", "arenas")),
    *(ROOT / f"examples/{name}.py" for name in ("frost", "poker", "mirror")),
    PACKAGE / "apprentice/__init__.py",
]
EXAMPLES = sorted({*MODS, *(ROOT / "examples").glob("*.py")})


@pytest.fixture(autouse=True)
def _copied_to_the_mods_folder(home):
    (home / "mods").mkdir(parents=True)
    for name in ("frost.py", "poker.py"):
        shutil.copy(ROOT / "examples" / name, home / "mods")


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_an_example_is_short_and_listed(path):
    source = path.read_text(encoding="utf-8")
    assert len(source.splitlines()) < 150
    assert "fmt:" not in source
    name = path.parent.name if path.name == "__init__.py" else path.name
    assert f"{name})" in (ROOT / "examples/README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", MODS, ids=lambda path: path.name)
def test_a_mod_uses_only_public_names(path):
    used = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Import(names):
                used |= {each.name for each in names}
            case ast.ImportFrom(module, names):
                used |= {f"{module}.{each.name}" for each in names}
            case ast.Attribute(ast.Name("mods"), name):
                used.add(f"game.mods.{name}")
            case ast.Attribute(owner, name) if name.startswith("_"):
                assert ast.unparse(owner) == "self"
    public = {f"{module.__name__}.{name}" for module in (game.mods, game.env) for name in module.__all__}
    assert {name for name in used if name.split(".")[0] == "game"} <= {"game.mods", *public}


def test_their_sounds_are_prompt_audible_unclipped_and_like_no_other():
    known = {**recipes(), **ability_recipes(), **registry().recipes()}
    own = [name for name in known if any(mod in name for mod in ("pickups.", "volcano.", "frost"))]
    assert len(own) == 6
    clips = Clips(known, music())
    for name in own:
        left, _ = stereo(clips.effect(Cue(name, pan=-1)).pcm)
        assert rms(left) > 0.01, name
        assert 0.1 < np.abs(left).max() < 0.9, name
        assert np.argmax(np.abs(left) > 0.02) < 0.06 * RATE, name
        assert max(np.abs(left[:3]).max(), np.abs(left[-20:]).max()) < 0.02, name
    prints = {name: fingerprint(clips.effect(Cue(name))) for name in (*own, "hit_skill", "knockout", "block")}
    assert [pair for pair in combinations(prints, 2) if prints[pair[0]] @ prints[pair[1]] > 0.95] == []


def pace_of_player_2(duel):
    run(duel, 40)
    before = p2(duel)["z"]
    run(duel, 10, p2=Intent((0, 1)))
    return p2(duel)["z"] - before


def test_frost_slows_by_layers_that_wear_off():
    duel = Duel(classes=("frost", "berserker"))
    other = Duel(classes=("frost", "frost"))
    usual = pace_of_player_2(other)
    land(other, "attack1")
    assert pace_of_player_2(other) == pytest.approx(usual * 0.85)
    run(other, 300)
    assert pace_of_player_2(other) == pytest.approx(usual)
    labels = [slot.item.label for slot in HudSlots(duel).panels[1]]
    stand(duel, 3.3)  # beyond the usual Skill
    duel.step(Intent(attack="skill"))
    run(duel, 30)
    assert [slot.item.label for slot in HudSlots(duel).panels[1]] == [*labels, "Frío ×3"]


def test_frost_chills_in_the_coliseum():
    fight = Coliseum([["frost"], ["berserker"]])
    while not (chilled := fight.world.query(Statuses)):
        assert fight.result is None
        fight.step()
    assert list(chilled[0][1].active) == ["frost.chill"]


def test_the_picker_training_and_the_environment_take_frost(home):
    shell = title_card(home, "en")
    perform(shell, ":60 escape >main.duel @setup.classes=menu.on >setup.fight @frost :30")
    assert {"Frost", "Freeze"} <= set(shown(shell))
    shell.show(TrainingStage(shell, classes=("frost", "berserker")))
    perform(shell, ":5 u:40")
    assert "Chill ×3" in shown(shell)
    env = gym_env("hard", classes=("frost", "frost"), ticks_per_step=30)
    env.reset(seed=0)
    observation, *_ = env.step(action_of("stand", "skill"))
    assert observation[FEATURES.index("own_attack_progress")] == pytest.approx(0.3 / 0.6, abs=0.02)


def test_the_poker_beats_the_simple_bots():
    assert play_out("poker", "masher", Duel()).result == "p1"
    assert play_out("masher", "poker", Duel(arena="volcano")).result == "p2"
    assert play_out("poker", "random", Duel()).result == "p1"


def test_the_trainer_saves_what_the_apprentice_reads(tmp_path):
    package = shutil.copytree(PACKAGE / "apprentice", tmp_path / "apprentice")
    train_policy.main(lessons=0, exam_fights=0, seed=0, save=package / "data/weights.json")
    weights = json.loads((package / "data/weights.json").read_text())
    observation, _ = gym_env().reset(seed=0)
    inputs = train_policy.inputs_of(observation)
    weights["feet"] = np.outer(inputs, 100 * np.eye(9)[3]).tolist()
    weights["hands"] = np.outer(inputs, 100 * np.eye(5)[2]).tolist()
    (package / "data/weights.json").write_text(json.dumps(weights))
    assert runpy.run_path(str(package / "__init__.py"))["act"](observation) == action_of("up", "attack2")


def test_the_apprentice_is_installed_with_pip_and_beats_the_easy_cpu(tmp_path):
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check", "--quiet")
    source, target = shutil.copytree(PACKAGE, tmp_path / "source"), tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", target, source], check=True)
    match = ("--p1", "easy", "--p2", "apprentice", "--matches", 3, "--json")
    done = command("simulate", "duel", *match, PYTHONPATH=str(target))
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["p2_wins"] >= 2


@pytest.mark.parametrize("rules", ["classic", "pro"])
def test_mirror_plays_the_network_that_lies_beside_it(home, rules):
    """This network walks up while its rival is on its right, and down otherwise."""
    hidden = {"weight": [[9.0 * (name == "toward_x") for name in FEATURES]], "bias": [0.0]}
    scores = {action_of("up"): [50.0], action_of("down"): [-50.0]}
    last = {"weight": [scores.get(action, [0.0]) for action in range(45)], "bias": [0.0] * 45}
    trained = {"ticks_per_step": 20, "reaction_delay": 0, "layers": [hidden, last]}
    (home / "mods/mirror.json").write_text(json.dumps(trained))
    shutil.copy(ROOT / "examples/mirror.py", home / "mods")
    duel = Duel(rules=rules)
    assert new_bot("mirror", duel, 1).next_intent() == Intent((0, 1))  # Player 2's arena is turned
    duel.place(1, -5, 0)
    assert new_bot("mirror", duel, 1).next_intent() == Intent((0, -1))

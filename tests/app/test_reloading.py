import os
import shutil
import sys

import pytest

from game.app import reloading
from game.app.scenes import perform
from game.audio.speaker import Speaker
from game.components import Health, Walk
from game.engine import data, plug_ins
from game.modes.coliseum import Coliseum
from game.ui.stages.coliseum import ColiseumStage
from game.ui.stages.duel import DuelStage, Setup
from tests.support.desktop import ROOT
from tests.support.screens import shown
from tests.ui.test_inspector import MODES

MOD = '''
from dataclasses import dataclass
from game.mods import HudItem, Mod, System

MOD = Mod("tally", data="""
[text.es]
word = "uno"
""")

@dataclass
class Tally:
    count: int = 0

class Counting(System):
    def process(self, world):
        world.single(Tally).count += 1

@MOD.rule("tally")
def add(duel):
    duel.world.spawn(Tally())
    duel.world.add_system(Counting())

@MOD.hud(Tally)
def show(tally, frame):
    yield HudItem(label=frame.text("word"))
'''


@pytest.fixture
def figures(tmp_path, monkeypatch):
    """A copy of the data folder, which the game reads instead."""
    monkeypatch.setattr(data, "DATA_FOLDER", shutil.copytree(data.DATA_FOLDER, tmp_path / "data"))
    for owner, name in ((data, "last_good"), (plug_ins, "kept")):
        monkeypatch.setattr(owner, name, {})
    for name, module in [*sys.modules.items()]:
        if name.startswith("game.fighters."):
            monkeypatch.setattr(module, "FIGHTER", module.FIGHTER)
    yield data.DATA_FOLDER
    reloading._clear_caches()


def develop(shell, stage=None):
    if stage:
        shell.show(stage)
    reloading.start_developing(shell, {})
    return perform(shell, ":10 f7")


def save(shell, path, old="", new=""):
    """As editors do, by renaming. The file keeps its time, as it would within one second."""
    before, draft = path.stat(), path.with_name("draft~")
    assert old in path.read_text("utf-8")
    draft.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    os.utime(draft, ns=(before.st_atime_ns, before.st_mtime_ns))
    draft.replace(path)
    return notice(shell)


def notice(shell):
    inspector = shell.inspector
    inspector.message, faults = None, dict(inspector.faults)
    for _ in range(300):
        shell.tick()
        if inspector.message or inspector.faults != faults:
            return inspector.message.text if inspector.message else [*inspector.faults.values()][-1]
    raise AssertionError("nothing was reloaded")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def count(shell):
    world = shell.stage.world
    return next(
        part.count
        for each in world.entities()
        for part in world.components_of(each)
        if type(part).__name__ == "Tally"
    )


@pytest.fixture
def mod(figures, home):
    return write(home / "mods/tally.py", MOD)


@pytest.fixture
def modded(mod, shell):
    return develop(shell, DuelStage(shell, Setup(mods=("tally",))))


def test_new_figures_take_effect_in_the_same_fight_and_wrong_ones_are_named(figures, shell):
    duel = develop(perform(shell, "enter:100 d+left:57 k:40")).stage.duel
    state, speed, file = duel.state(), duel.figures.control.speed, figures / "duel.toml"
    assert (
        save(shell, file, "\nspeed = ", "\nspeed = 2.5 # ") == "Se recargó duel.toml. Sigue la misma partida."
    )
    assert speed != 2.5
    duel = shell.stage.duel
    assert (duel.state(), duel.world.edited) == (state, True)
    assert duel.world.get(duel.fighters[0], Walk).speed == 2.5

    assert save(shell, file, "2.5 #", "-1 #").startswith("duel.toml: control.speed: ")
    line = file.read_text("utf-8").partition("-1 #")[0].count("\n") + 1
    assert f"line {line}" in save(shell, file, "-1 #", "= #")
    assert perform(shell, "r").stage.duel.figures.control.speed == 2.5
    save(shell, file, "= = #", "= 3 #")
    assert (shell.stage.duel.figures.control.speed, shell.inspector.faults) == (3, {})


def test_a_translation_that_loses_a_line_is_refused(figures, shell, monkeypatch):
    monkeypatch.setattr("game.content.texts.TEXT_FOLDER", figures / "text")
    assert "inspector.title" in save(develop(shell), figures / "text/es/inspector.toml", "title =", "titel =")
    assert "Inspector" in shown(shell)


def test_a_sheet_and_a_plug_in_are_reloaded_in_the_coliseum(figures, home):
    from game.app.scenes import title_card

    plug_in = write(home / "fighters/vampire.py", (ROOT / "examples/vampire.py").read_text("utf-8"))
    shell = title_card(home)
    develop(shell, ColiseumStage(shell, Coliseum([["tank"], ["vampire"]])))
    tick = shell.stage.fight.tick
    assert "Sigue" in save(shell, figures / "fighters/tank.toml", "\nhp = ", "\nhp = 777 # ")
    assert "Sigue" in save(shell, plug_in, "\nhp = ", "\nhp = 555 # ")
    assert "ability" in save(shell, figures / "fighters/tank.toml", "\nlasts = ", "\nlast = ")
    fight = shell.stage.fight
    assert ([health.max_hp for _, health in fight.world.query(Health)], fight.tick) == ([777, 555], tick)


@pytest.mark.parametrize("mode", ["training", "replay", "story", "batu"])
def test_every_kind_of_stage_goes_on(figures, shell, mode):
    before = perform(shell, f"{MODES[mode]} f8").stage.world
    develop(shell)
    assert "Sigue" in save(shell, figures / "effects.toml")
    assert shell.stage.world is not before
    assert shell.stage.world.checksum() == before.checksum()
    assert perform(shell, "period").stage.world.tick == before.tick + 1


def test_a_mods_code_texts_and_sounds_take_effect(mod, modded, monkeypatch):
    heard = {}
    monkeypatch.setattr(Speaker, "reload", lambda _, recipes, __: heard.update(recipes))
    assert "Sigue" in save(modded, mod, "+= 1", "+= 7")  # of the same size, so a .pyc would pass for it
    assert count(perform(modded, "period")) == 10 + 7
    sound = '[sounds.ping]\nlevel = 0.3\nlayers = [{ wave = "triangle", decay = 0.1, pitch = [660] }]'
    save(modded, mod, '"uno"', f'"dos"\n{sound}')
    assert "dos" in shown(modded)
    assert "tally.ping" in heard


def test_a_new_field_keeps_the_fight_and_a_new_entity_restarts_it(mod, modded):
    assert "Sigue" in save(modded, mod, "count: int = 0", "count: int = 0\n    best: float = 1.0")
    assert count(modded) == 10
    assert "reiniciarse" in save(modded, mod, "spawn(Tally())", "spawn(Tally()); duel.world.spawn()")
    assert (count(modded), modded.stage.world.tick) == (0, 0)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("class Tally:", "class Tally", "line 11"),
        ("+= 1", "+= 1 / 0", "line 16"),
        ('frame.text("word")', "missing", "line 25"),
        ("[text.es]", "[txet.es]", "txet"),
    ],
)
def test_a_broken_mod_is_named_and_the_last_good_one_stays(figures, mod, modded, old, new, words):
    fault = save(perform(modded, "f8"), mod, old, new)
    assert "tally.py" in fault
    assert words in fault
    assert "Inspector" in shown(modded)
    assert "Sigue" in save(modded, figures / "effects.toml")
    assert count(perform(modded, "f7:0 r period period")) == 2
    assert "uno" in shown(modded)
    assert "Sigue" in save(modded, mod, new, old)
    assert modded.inspector.faults == {}


def test_a_package_with_a_data_folder_may_be_added_while_the_game_runs(figures, home, shell):
    develop(shell)
    words = write(home / "mods/pack/data/words.toml", '[text.es]\nword = "uno"')
    write(home / "mods/pack/part.py", "STEP = 1")
    source = MOD.replace("+= 1", "+= STEP").replace(
        '"""\n[text.es]\nword = "uno"\n"""', 'Path(__file__).with_name("data")'
    )
    write(home / "mods/pack/__init__.py", f"from pathlib import Path\nfrom .part import STEP\n{source}")
    notice(shell)
    shell.show(DuelStage(shell, Setup(mods=("tally",))))
    save(shell, home / "mods/pack/part.py", "1", "5")
    save(shell, words, "uno", "dos")
    assert count(perform(shell, "period")) == 5
    assert "dos" in shown(shell)

"""The four arenas that are sets, and what lets any mod make one."""

import subprocess
import sys

import pytest

from game import Duel
from game.app.cli import main
from game.app.scenes import perform
from game.engine.errors import DataError
from game.modding.parts import ArenaPart
from game.modding.registry import find
from game.mods import Mod, install
from game.players.bots import play_out
from game.players.recording import Recorder
from game.storage.replay_file import encode, verify
from game.ui.stages.duel import DuelStage, Setup
from game.ui.stages.replay import ReplayStage
from game.ui.stages.training import TrainingStage
from game.views.duel import arena_view
from tests.support.desktop import ROOT
from tests.support.mods import write_mod
from tests.support.screens import Ear

ARENAS = ("coliseum", "batey", "zona_colonial", "cenote")
AIR = """{ background = "#000000", fog_from = 9, fog_until = 30, key_direction = [0, 1, 0], \
key = { colour = "#ffffff", strength = 1 }, sky = { colour = "#ffffff", strength = 1 } }"""
YARD = f"""
text.es.yard = "Patio"

[arenas.yard]
set = "yard"
music = "jig"

[sets.yard]
air = {AIR}
pieces = [{{ prop = "shrine", at = [0, 0, -9] }}]
onlookers = [{{ prop = "batu_villager", at = [2, 0, -9] }}]
creatures = [{{ prop = "pomier_bat", at = [0, 3, -9], circle = 1 }}]

[props.shrine]
pieces = [{{ prop = "wooden_cemi" }}]

[tracks.jig]
tempo = 200
bars = 1
level = 0.4
parts.tune = {{ instrument = "pluck", gain = 0.3, order = "a", patterns.a = "C4 E4 G4 E4" }}
"""


@pytest.mark.parametrize("rules", ["classic", "versus", "pro"])
def test_a_match_goes_exactly_as_in_the_neon_ring(rules):
    neon, *others = (
        play_out("masher", "easy", Duel(5, rules=rules, arena=arena)) for arena in ("neon", *ARENAS)
    )
    assert Duel().arena == "neon"
    assert [duel.figures for duel in others] == [neon.figures] * 4
    assert [duel.world.checksum() for duel in others] == [neon.world.checksum()] * 4


@pytest.mark.parametrize("arena", ARENAS)
def test_its_own_music_plays_in_a_duel_in_training_and_in_a_replay(shell, tmp_path, arena):
    recorder = Recorder(Duel(arena=arena), ("masher", "easy"))
    play_out("masher", "easy", recorder.duel, recorder.step)
    (tmp_path / "there.replay").write_bytes(encode(recorder.recording()))
    assert verify(tmp_path / "there.replay")[1].arena == arena

    shell.speaker, heard = Ear(), []
    for stage in (
        DuelStage(shell, Setup(arena=arena), at_title=True),
        DuelStage(shell),
        DuelStage(shell, Setup(arena=arena)),
        TrainingStage(shell, arena=arena),
        ReplayStage(shell, recorder.recording()),
    ):
        shell.show(stage)
        heard.append(perform(shell, ":1").speaker.track)
    assert heard == ["menu", "fight", *[f"arenas.{arena}"] * 3]


def test_an_arena_is_built_once_however_often_it_is_shown(shell):
    def ground_of(arena):
        return DuelStage(shell, Setup(arena=arena)).scene(16 / 9, 1.0).models[0].model

    first = [ground_of(arena) for arena in ARENAS]
    assert len(set(first)) == 4
    assert [ground_of(arena) for arena in ARENAS] == first


def test_the_title_card_reads_and_imports_no_scenery(home):
    program = """
import sys, pathlib
from game.app.scenes import perform, title_card
from game.engine.data import schemas
perform(title_card(pathlib.Path(sys.argv[1])), ":2").stage.scene(1.5, 1.0)
print([path for path in schemas if path.parent.name in ("assets", "props", "sets", "music")])
print([name for name in sys.modules if name.startswith("game.views.scenery")])
"""
    assert (
        subprocess.check_output([sys.executable, "-c", program, home], cwd=ROOT, text=True).split()
        == ["[]"] * 2
    )


def test_onlookers_jump_at_a_blow_and_settle(shell):
    def highest_in(ticks):
        frames = (perform(shell, ":4").stage.scene(16 / 9, 1.0) for _ in range(ticks // 4))
        return max(placed.matrix[1, 3] for scene in frames for placed in scene.models)

    shell.show(DuelStage(shell, Setup(arena="coliseum")))
    perform(shell, "w+down:19 d+left:39")
    calm = highest_in(40)
    perform(shell, "u:20")
    assert highest_in(40) > 3 * calm
    perform(shell, ":400")
    assert highest_in(40) < 1.5 * calm


def test_a_mod_in_one_file_has_a_set_and_a_track_that_pass_the_checker(home, monkeypatch):
    write_mod(home, "farm", f"MOD = Mod('farm', data={YARD!r})")
    monkeypatch.setattr("game.app.trials.LONGEST", 0.2)
    monkeypatch.setattr("game.app.checks._in_sync", lambda trial: None)  # a process each, and no rule to test
    assert main(["check-mod", "farm"]) == 0
    assert find(ArenaPart, "yard").track == "farm.jig"


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('set = "yard"', 'set = "zona_colonia"', "arenas.yard.set: there is no set .* zona_colonial"),
        ('set = "yard"', 'set = "../arena"', "there is no set '../arena'"),
        ('music = "jig"', 'music = "jog"', "arenas.yard.music: there is no track 'jog'. Did you mean jig"),
        ('"shrine", at', '"shrin", at', "sets.yard: there is no prop 'shrin'. Did you mean shrine"),
        ("batu_villager", "batu_vilager", "sets.yard: there is no prop .* batu_villager"),
        ("pomier_bat", "pomier_bats", "sets.yard: there is no prop .* pomier_bat"),
        ("wooden_cemi", "woden_cemi", "shrine: there is no prop .* wooden_cemi"),
        ("wooden_cemi", "shrine", "shrine: is built from itself"),
        ("pluck", "plunk", "tracks.jig.parts.tune: there is no instrument 'plunk'. Did you mean pluck"),
        ('music = "jig"', "look.towers.count = 0", "arenas.yard: `look` describes the neon ring"),
    ],
)
def test_a_wrong_name_is_reported_with_its_place_and_the_nearest(shell, right, wrong, complaint):
    def play():
        install(Mod("farm", data=YARD.replace(right, wrong)))
        shell.show(DuelStage(shell, Setup(arena="yard")))
        perform(shell, ":1")

    with pytest.raises(DataError, match=f"test_arenas.py.*{complaint}"):
        play()


def test_the_assets_folder_is_read_only_when_an_arena_needs_it(tmp_path):
    (tmp_path / "data/assets").mkdir(parents=True)
    (tmp_path / "data/arenas.toml").write_text('arenas.yard.set = "yard"')
    (tmp_path / "data/assets/yard.toml").write_text("sets.yard.pieces = 3")
    install(Mod("farm", data=tmp_path / "data"))
    assert Duel(arena="yard").arena == "yard"
    with pytest.raises(DataError, match=r"yard\.toml: sets\.yard\.pieces"):
        arena_view(find(ArenaPart, "yard"), 6.0)

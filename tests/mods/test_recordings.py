"""A modded match is recorded like any other, and says what it needs."""

import json

import pytest

from game import Duel
from game.app.cli import main
from game.app.scenes import perform, title_card
from game.players.bots import new_bot
from game.players.playback import Playback
from game.players.recording import Recorder
from game.storage.replay_file import encode, verify
from tests.support.mods import write_mod
from tests.support.screens import shown

WIND = """
    MOD = Mod("wind", version="{version}", data="[arenas.cliff]\\nradius = 5")
    class Wind(System):
        def process(self, world):
            for _, _, body in world.query(Fighter, Transform):
                body.x += {strength} * world.chance.random()
    @MOD.rule("gale")
    def gale(duel):
        duel.world.add_system(Wind(), before=SeparationSystem)
        duel.figures.moves["skill"] = duel.figures.moves["attack3"]
        duel.figures.moves["attack3"] = duel.figures.moves["attack1"]
"""


def recorded(duel, ticks=250):
    recorder, bots = (
        Recorder(duel, ("masher", "random")),
        [new_bot("masher", duel, 0), new_bot("random", duel, 1)],
    )
    for _ in range(ticks):
        recorder.step(*(bot.next_intent() for bot in bots))
    return recorder.recording()


@pytest.fixture
def path(home, tmp_path):
    write_mod(home, "wind", WIND.format(version="1.0", strength=0.01))
    path = tmp_path / "00001-20260101-120000.replay"
    path.write_bytes(encode(recorded(Duel(5, mods=["gale", "pickups"], arena="cliff"))))
    return path


def test_it_names_its_mods_and_arena_and_is_sought_and_taken_over(path):
    fields = json.loads(path.read_bytes())
    assert (fields["version"], fields["mods"], fields["arena"]) == (2, ["gale", "pickups"], "cliff")
    assert [(mod["id"], mod["version"]) for mod in fields["needs"]] == [("wind", "1.0"), ("pickups", "1.0")]
    recording, ended = verify(path)
    playback = Playback(recording)
    playback.seek(130)
    recorder = playback.take_over(("human", "easy"))
    for pair in list(recording.each_tick())[130:]:
        recorder.step(*pair)
    assert recorder.duel.checksum() == ended.checksum()
    assert recorder.recording().needs == recording.needs


def test_a_match_with_no_mod_is_still_written_in_format_1():
    fields = json.loads(encode(Recorder(Duel(0, ("tank", "hex"), rules="versus")).recording()))
    assert fields["version"] == 1
    assert not {"mods", "arena", "needs"} & fields.keys()
    assert fields["kit"]["classes"]["tank"].keys() == {"hp", "speed", "ability"}


@pytest.mark.parametrize(
    ("installed", "status", "words", "notice"),
    [
        (None, 1, "needs the mod 'wind' 1.0, which is not installed", "install_mod"),
        (
            ("2.0", 0.02),
            1,
            "the mod 'wind' 1.0, and the one installed is 2.0: diverges at tick 100",
            "mod_changed",
        ),
        (("1.0", 0.02), 1, "the mod 'wind' 1.0, and its files have changed: diverges", "mod_changed"),
        (("1.1", 0.01), 0, "the one installed is 1.1; it plays the same", "mod_differs"),
    ],
)
def test_a_missing_or_changed_mod_is_named(
    path, tmp_path, monkeypatch, capsys, installed, status, words, notice
):
    elsewhere = tmp_path / "elsewhere"
    monkeypatch.setenv("ARENA_DOBLE_HOME", str(elsewhere))
    if installed:
        write_mod(elsewhere, "wind", WIND.format(version=installed[0], strength=installed[1]))
    assert main(["replay", str(path), "--verify"]) == status
    assert words in capsys.readouterr().err
    (elsewhere / "replays").mkdir(parents=True)
    path.rename(elsewhere / "replays" / path.name)
    shell = perform(title_card(elsewhere), "escape >main.replays >2026-01-01 >replay.watch :2")
    assert shell.texts(f"storage.{notice}", name="wind") in shown(shell)


@pytest.mark.parametrize("name", ["os.path", "../wind", "\x1b[2J", "x" * 25])
def test_a_recording_can_name_only_an_id(path, capsys, name):
    path.write_text(path.read_text().replace('"id":"wind"', f'"id":{json.dumps(name)}'))
    assert main(["replay", str(path), "--verify"]) == 1
    assert "is damaged: needs[0].id" in capsys.readouterr().err


def test_simulate_records_its_last_match_with_no_window(tmp_path):
    arguments = "simulate duel --p1 masher --p2 stands --with pickups --matches 2 --seed 7 --record"
    assert main([*arguments.split(), str(tmp_path / "m")]) == 0
    recording, ended = verify(tmp_path / "m")
    assert (recording.seed, recording.mods, ended.result) == (8, ("pickups",), "p1")

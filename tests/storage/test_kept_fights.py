"""Fights from the Coliseum as files, and on the shelf."""

import inspect
import json
import shutil

import msgspec
import pytest

from game import Coliseum
from game.app.cli import main
from game.components import Health
from game.players.fight_playback import FightPlayback
from game.players.fight_recording import FightRecorder, FightRecording
from game.players.recording import RecordingError
from game.storage import replay_file
from game.storage.notices import Notices
from game.storage.replay_shelf import ReplayShelf
from tests.storage.test_recordings import recorded
from tests.support.desktop import ROOT
from tests.support.kept_fights import SAMPLE, recorded_fight, resealed
from tests.ui.test_replay_list import problems


def test_the_sample_verifies_from_the_command_line(capsys):
    assert main(["replay", str(SAMPLE), "--verify"]) == 0
    assert "verified. 386 ticks, team 1 wins, 2 of 4 standing." in capsys.readouterr().out
    assert main(["replay", str(SAMPLE), "--json"]) == 0
    state = json.loads(capsys.readouterr().out)
    assert [each["class"] for each in state["gladiators"] if each["hp"]] == ["tank", "archer"]
    assert json.loads(SAMPLE.read_bytes())["version"] == 3  # which earlier releases refuse as newer


def test_a_recording_has_every_argument_of_a_fight():
    assert set(inspect.signature(Coliseum).parameters) <= set(FightRecording.__struct_fields__)


def test_any_name_and_level_limit_can_be_read_back(tmp_path):
    fight = Coliseum([["crit"], ["speed"]], -(10**30), level_limit=500)
    (tmp_path / "odd").write_bytes(replay_file.encode(recorded_fight(fight, ["a\nb", "ñ" * 99])))
    recording, ended = replay_file.verify(tmp_path / "odd")
    assert (recording.names, ended.state()) == (["a b", "ñ" * 60], fight.state())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda: SAMPLE.read_bytes()[:900], "cut short"),
        (lambda: SAMPLE.read_bytes().replace(b"Yuna", b"Luna"), "seal"),
        (lambda: resealed(lambda fields: fields["checksums"].update({"120": "0"})), "diverges at tick 120"),
        (lambda: resealed(lambda fields: fields["checksums"].pop("60")), "no checksum for tick 60"),
        (lambda: resealed(lambda fields: fields["checksums"].update({"10801": "0"})), "tick 10800"),
        (lambda: resealed(lambda fields: fields["teams"][0].extend(["tank"] * 497)), "over 500 gladiators"),
        (lambda: resealed(lambda fields: fields["teams"].append([])), "teams"),
        (lambda: resealed(lambda fields: fields["names"].pop()), "`names`"),
        (lambda: resealed(lambda fields: fields["starts"].pop()), "`starts`"),
        (lambda: resealed(lambda fields: fields["kit"]["classes"].pop("tank")), "`kit`"),
        (lambda: resealed(lambda fields: fields.update(result=2)), "`result`"),
    ],
)
def test_doctor_names_the_fault_of_a_damaged_fight(home, content, words):
    (home / "replays/coliseum").mkdir(parents=True)
    (home / "replays/coliseum/bad.replay").write_bytes(content())
    ((topic, text),) = problems(home)
    assert (topic, "bad.replay" in text, words in text) == ("Damaged", True, True), text


def test_a_mods_class_is_named_when_it_is_gone(home, tmp_path, monkeypatch):
    (home / "mods").mkdir(parents=True)
    shutil.copy(ROOT / "examples/frost.py", home / "mods")
    path = tmp_path / "frost.replay"
    path.write_bytes(replay_file.encode(recorded_fight(Coliseum([["frost"], ["crit"]]))))
    replay_file.verify(path)
    monkeypatch.setenv("ARENA_DOBLE_HOME", str(tmp_path / "elsewhere"))
    with pytest.raises(RecordingError, match="needs the mod 'frost'"):
        replay_file.check(path)


def test_fights_and_duels_do_not_push_each_other_off_the_shelf(home):
    shelf, fight = ReplayShelf(home / "replays", Notices()), replay_file.peek(SAMPLE)
    shelf.add(fight)
    pinned = shelf.set_pinned(shelf.entries()[0], True)
    for recording in (
        recorded(10).recording(),
        *(msgspec.structs.replace(fight, seed=-seed) for seed in range(1, 23)),
    ):
        shelf.add(recording)
    assert [isinstance(each.recording, FightRecording) for each in shelf.entries()] == [True] * 21 + [False]
    assert shelf.set_pinned(pinned, False).path.parent == home / "replays/coliseum"


@pytest.mark.parametrize(("crowd", "is_kept"), [(500, True), (501, False)])
def test_the_largest_crowd_that_is_kept(crowd, is_kept):
    fight = Coliseum([["tank"] * (crowd - 1), ["crit"]])
    fight.world.get(fight.gladiators[-1], Health).hp = 0
    recorder = FightRecorder(fight, ["G"] * crowd)
    fight.step()
    assert (fight.result, recorder.watch() is not None) == (0, is_kept)


def test_seeking_either_way_gives_the_fight_as_it_was():
    playback = FightPlayback(replay_file.peek(SAMPLE))
    straight, states = playback.recording.new_fight(), []
    for _ in range(401):
        states.append(straight.snapshot())
        straight.step()
    playback.load(10**6)
    for tick in (400, 0, 386, 29, 30, 31, 250, 1):
        playback.seek(tick)
        straight.restore(states[tick])
        assert playback.fight.checksum() == straight.checksum()

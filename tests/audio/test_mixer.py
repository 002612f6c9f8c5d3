import threading

import numpy as np
import pytest

from game.audio.clips import Clips
from game.audio.mixer import MOST_EFFECTS, Mixer
from game.audio.samples import RATE
from game.audio.speaker import Cue
from game.content.music import music


class Tape:
    """An output with its own clock, which adds up what its players would send to a device."""

    def __init__(self):
        self.frame = 0
        self.players = []
        self.broken = False

    def start(self, clip, volume):
        self.update()
        self.players.append(TapePlayer(self, clip, volume))
        return self.players[-1]

    def update(self):
        if self.broken:
            raise OSError("unplugged")

    def seconds(self):
        return self.frame / RATE

    def record(self, speaker, seconds):
        hundredths = np.zeros((round(seconds * 100), RATE // 100 * 2))
        for hundredth in hundredths:
            speaker.update()
            for player in self.players:
                pcm = player.clip.read(4 * (self.frame - player.began), 2 * len(hundredth))
                hundredth += np.frombuffer(pcm, np.int16) / 32768 * player.volume
            self.frame += RATE // 100
        return hundredths.ravel()


class TapePlayer:
    def __init__(self, tape, clip, volume):
        self.tape, self.clip, self.volume, self.began = tape, clip, volume, tape.frame

    def delete(self):
        self.tape.players.remove(self)
        self.tape.update()


@pytest.fixture
def tape():
    return Tape()


@pytest.fixture
def speaker(tape, clips):
    return Mixer(tape, clips, tape.seconds)


def test_the_effects_volume_scales_what_comes_out(tape, speaker):
    takes = []
    for volume in (0.8, 0.2, 0):
        speaker.set_volumes(0.6, volume)
        speaker.play(Cue("block"))
        takes.append(tape.record(speaker, 1))
    assert takes[0].any()
    assert np.allclose(takes[0], 4 * takes[1])
    assert not takes[2].any()


def test_volumes_reach_what_is_already_playing(tape, speaker):
    speaker.play_music("menu")
    speaker.play(Cue("victory"))
    assert [player.volume for player in tape.players] == [0.6, 0.8]
    speaker.set_volumes(0.1, 0.3)
    assert [player.volume for player in tape.players] == [0.1, 0.3]
    speaker.set_volumes(7, -1)
    assert [player.volume for player in tape.players] == [1, 0]


@pytest.mark.parametrize("volumes", [(0.6, 0.8), (1, 1)])
@pytest.mark.parametrize("pan", [0, -1])
def test_a_double_knockout_over_the_music_does_not_clip(tape, speaker, volumes, pan):
    speaker.set_volumes(*volumes)
    speaker.play_music("fight")
    takes = []
    for names in (["skill_blast", "hit_skill", "knockout"] * 2, ["hit_attack3"] * 20, ["time_up", "victory"]):
        for name in names:
            speaker.play(Cue(name, pan))
        takes.append(tape.record(speaker, 0.43))
    assert 0.4 < np.abs(takes).max() < 1


def test_an_ordinary_combo_is_not_turned_down(tape, speaker):
    speaker.play_music("fight")
    for step in range(8):
        for name in ("swing_attack1", "hit_attack1"):
            speaker.play(Cue(name, 0.3, step))
            assert tape.players[-1].volume == 0.8
            tape.record(speaker, 0.09)


def test_a_full_pool_gives_up_its_oldest_effect_and_never_the_music(tape, speaker):
    speaker.play_music("menu")
    for _ in range(MOST_EFFECTS):
        speaker.play(Cue("dash"))
    track, _, *younger = tape.players
    speaker.play(Cue("block"))
    assert tape.players[:-1] == [track, *younger]


def test_an_effect_plays_to_its_end_and_is_then_let_go(tape, speaker, clips):
    speaker.play(Cue("victory"))
    tape.record(speaker, clips.effect(Cue("victory")).seconds)
    assert tape.players
    tape.record(speaker, 1)
    assert not tape.players


def test_music_restarts_only_when_the_track_changes(tape, speaker, clips):
    speaker.play_music("menu")
    [menu] = tape.players
    speaker.play_music("menu")
    tape.record(speaker, 1)
    assert tape.players == [menu]
    speaker.play_music("fight")
    tape.record(speaker, 0.15)
    assert 0 < menu.volume < 0.6
    tape.record(speaker, 1)
    assert [player.clip.pcm for player in tape.players] == [clips.track("fight").pcm]
    speaker.play_music(None)
    tape.record(speaker, 1)
    assert not tape.players


def test_frames_go_on_while_a_track_is_rendered(tape, monkeypatch):
    finish = threading.Event()

    def slow_render(*_):
        assert finish.wait(10)
        return np.zeros((2, RATE), np.float32)

    monkeypatch.setattr("game.audio.clips.render_track", slow_render)
    clips = Clips({}, music())
    speaker = Mixer(tape, clips, tape.seconds)
    speaker.play_music("menu")
    speaker.update()
    assert not tape.players
    finish.set()
    clips._tracks["menu"].result()
    speaker.update()
    assert len(tape.players) == 1


def test_an_unknown_name_is_reported_once_and_stops_nothing(tape, speaker, caplog):
    for _ in range(3):
        speaker.play(Cue("moo"))
        speaker.play_music("polka")
    speaker.play(Cue("dash"))
    assert caplog.messages == ["There is no sound `moo`.", "There is no track `polka`."]
    assert len(tape.players) == 1


def test_a_device_that_fails_leaves_silence_and_one_line(tape, clips, caplog):
    speaker = Mixer(tape, Clips(clips.recipes, clips.music), tape.seconds)
    speaker.play(Cue("dash"))
    tape.broken = True
    for volume in (0.1, 0.2, 0.3):
        speaker.play(Cue("dash"))
        speaker.play_music("menu")
        speaker.set_volumes(volume, volume)
        speaker.update()
    speaker.close()
    assert caplog.messages == ["Sound has stopped: unplugged"]
    assert not tape.players

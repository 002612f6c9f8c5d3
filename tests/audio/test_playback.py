"""Through pyglet's own players, on its silent driver."""

import gc
import os
import subprocess
import sys

import pytest

from game.audio import playback
from game.audio.mixer import MOST_EFFECTS, Mixer
from game.audio.speaker import Cue, Speaker
from game.engine.errors import DataError


@pytest.fixture
def media():
    return playback._media()


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setattr(playback, "_driver_name", lambda: "Pretend")
    speaker = playback.open_speaker()
    assert isinstance(speaker, Mixer)
    yield speaker
    speaker.close()


def test_ten_thousand_sounds_leak_no_players(media, speaker, caplog):
    sounding = media.get_audio_driver().worker.players
    for number in range(10_000):
        speaker.play(Cue("menu_move", pan=number % 3 - 1, step=number % 8))
        speaker.update()
        assert 0 < len(sounding) <= MOST_EFFECTS
    gc.collect()
    assert sum(media.Player in type(thing).__mro__ for thing in gc.get_objects()) <= MOST_EFFECTS
    speaker.close()
    assert not sounding
    assert not caplog.messages


@pytest.mark.parametrize("loops", [True, False])
def test_a_source_never_ends(clips, loops):
    clip = clips.track("menu") if loops else clips.effect(Cue("knockout"))
    output = playback.PygletOutput()
    source = output._source_type(clip)
    stream = b""
    while len(stream) < 2 * len(clip.pcm):
        stream += source.get_audio_data(300_001).data
    assert stream[1000 : len(clip.pcm)] == clip.pcm[1000:]
    assert stream[len(clip.pcm) :].startswith(clip.pcm if loops else bytes(len(clip.pcm)))


def test_pyglet_gets_the_volume_and_cuts_nothing_when_a_device_drifts(clips):
    player = playback.PygletOutput().start(clips.track("menu"), 0.25)
    assert player.playing
    assert player.volume == 0.25
    assert player._audio_player.get_audio_time_diff(player.time + 5) == (0, False)
    player.delete()


def test_a_driver_whose_thread_has_died_is_given_up(media, speaker, monkeypatch, caplog):
    worker = media.get_audio_driver().worker
    monkeypatch.setattr(worker, "is_alive", lambda: False)
    for _ in range(3):
        speaker.play(Cue("dash"))
        speaker.update()
    assert not worker.players
    assert caplog.messages == ["Sound has stopped: the audio driver has failed"]


def test_with_no_device_or_display_there_is_silence_and_nothing_is_printed():
    script = (
        "import pyglet; pyglet.options.audio = ()\n"
        "from game.audio.playback import describe_audio, open_speaker\n"
        "print(type(open_speaker()).__name__, describe_audio())"
    )
    bare = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    run = subprocess.run([sys.executable, "-c", script], env=bare, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("Speaker silent: no audio device was found\n", "")


@pytest.mark.parametrize(("part", "error"), [("_media", ImportError), ("recipes", DataError)])
def test_whatever_fails_at_the_start_gives_silence_and_a_reason(monkeypatch, part, error):
    def fail():
        raise error("it is\nbroken")

    if part != "_media":
        monkeypatch.setattr(playback, "_driver_name", lambda: "Pretend")
    monkeypatch.setattr(playback, part, fail)
    assert type(playback.open_speaker()) is Speaker
    assert playback.describe_audio() == "silent: it is broken"


def test_the_description_names_the_driver(speaker):
    assert playback.describe_audio().startswith("Pretend, 44100 Hz stereo")

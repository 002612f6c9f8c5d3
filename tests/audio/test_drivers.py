"""Windows, macOS and devices that come and go, against fakes that follow pyglet's source."""

import importlib
import os
import subprocess
import sys
import time
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from game.audio import playback
from game.audio.mixer import Mixer
from game.audio.speaker import Cue


@pytest.fixture
def media():
    return playback._media()


@pytest.fixture
def wait(monkeypatch):
    """Play some seconds of frames at once."""
    now = [time.monotonic()]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def wait(speaker, seconds):
        for _ in range(seconds * 4):
            now[0] += 0.25
            speaker.play(Cue("dash"))
            speaker.update()

    return wait


@pytest.fixture
def start(clips, monkeypatch, media):
    """Start the music on a driver."""
    monkeypatch.setattr(clips, "close", lambda: None)  # other tests share them
    speakers = []

    def start(driver):
        monkeypatch.setattr(media.drivers, "_audio_driver", driver)
        speakers.append(Mixer(playback.PygletOutput(), clips))
        speakers[-1].play_music("menu")
        return speakers[-1]

    yield start
    for speaker in speakers:
        speaker.close()
        media.get_audio_driver().delete()


def has_music(driver):
    return any(player.source._clip.loops for player in list(driver.worker.players))


@pytest.fixture
def openal(media, monkeypatch):
    """The silent driver, with the parts of OpenAL's that watch a device."""

    class OpenALDriver(type(media.get_audio_driver())):
        extensions = ("ALC_EXT_disconnect",)
        plugged = SimpleNamespace(connected=1)

        def __init__(self):
            if not self.plugged.connected:
                raise media.exceptions.MediaException("Failed to open device.")
            super().__init__()
            self.device, self.context = SimpleNamespace(_al_device=self.plugged), MagicMock()

        def have_extension(self, name):
            return name in self.extensions

    def get_integer(device, question, _count, answer):
        answer.value = {0x313: device.connected}[question]

    alc = SimpleNamespace(alcGetIntegerv=get_integer)
    monkeypatch.setitem(sys.modules, "pyglet.media.drivers.openal.lib_alc", alc)
    return OpenALDriver


def test_music_comes_back_on_the_next_openal_device(openal, media, start, wait, caplog):
    speaker = start(lost := openal())
    worker = lost.worker
    openal.plugged.connected = 0
    wait(speaker, 5)
    assert not worker.players
    openal.plugged = SimpleNamespace(connected=1)
    wait(speaker, 3)
    assert media.get_audio_driver() is not lost
    assert has_music(media.get_audio_driver())
    assert not worker.is_alive()
    assert not caplog.messages


def test_apples_openal_is_not_asked_what_it_cannot_answer(openal, start, wait):
    openal.extensions = ("ALC_EXT_CAPTURE", "ALC_ENUMERATION_EXT", "ALC_EXT_MAC_OSX", "ALC_EXT_ASA")
    speaker = start(driver := openal())
    del driver.device._al_device
    wait(speaker, 3)
    assert has_music(driver)


@pytest.fixture
def xaudio2(media, monkeypatch):
    """pyglet's own XAudio2 driver, on a fake of the Windows library."""

    def new_voice():
        def get_state(state, _flags):
            state.BuffersQueued, state.SamplesPlayed = voice.queued, 0

        def submit(*_):
            voice.queued += 1

        voice = MagicMock(queued=0, GetState=get_state, SubmitSourceBuffer=submit)
        return voice

    package = "pyglet.media.drivers.xaudio2"
    lib = MagicMock(IXAudio2SourceVoice=new_voice, XAUDIO2_VOICE_STATE=SimpleNamespace)
    monkeypatch.setitem(sys.modules, f"{package}.lib_xaudio2", lib)
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32", MagicMock(com=SimpleNamespace(COMObject=object)))
    monkeypatch.setattr(pyglet.clock, "schedule_interval_soft", MagicMock())
    adaptation = importlib.import_module(f"{package}.adaptation")
    adaptation.interface.byref = lambda thing: thing
    adaptation.interface.XAudio2Driver.allow_3d = False
    yield adaptation.XAudio2Driver()
    for name in (package, f"{package}.adaptation", f"{package}.interface"):
        del sys.modules[name]


def test_xaudio2_never_calls_into_python_and_frees_what_it_has_played(xaudio2, start):
    start(xaudio2)
    engine = xaudio2._xa2_driver._xaudio2
    engine.UnregisterForCallbacks.assert_called_once()
    assert not any(call.args[4] for call in engine.CreateSourceVoice.call_args_list)
    (music,) = xaudio2.worker.players
    assert music._audio_data_in_use
    with xaudio2.worker._operation_lock:
        music._xa2_source_voice._voice.queued = 0
        music.work()
    assert not music._audio_data_in_use


def test_music_comes_back_on_the_next_xaudio2_device(xaudio2, start, wait, caplog):
    speaker, engine = start(xaudio2), xaudio2._xa2_driver
    output = importlib.import_module("pyglet.media.devices.base").DeviceFlow.OUTPUT
    engine.on_default_changed(None, output)
    wait(speaker, 5)
    assert not engine.active_voices
    assert engine._xaudio2 is None
    engine.on_default_changed("headphones", output)
    wait(speaker, 3)
    assert has_music(xaudio2)
    assert not caplog.messages


@pytest.mark.parametrize(
    ("system", "driver", "loads", "reason"),
    [
        ("linux", "openal", False, "the OpenAL library is missing; install libopenal1"),
        ("linux", "openal", True, "OpenAL found no output device; plug one in"),
        ("darwin", "openal", False, "the OpenAL library is missing$"),
        ("darwin", "openal", True, "OpenAL found no output device; plug one in"),
        ("win32", "directsound", True, "DirectSound found no output device; plug one in"),
    ],
)
def test_the_description_says_why_there_is_no_sound(media, monkeypatch, system, driver, loads, reason):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(pyglet.options, "audio", (driver, "silent"))
    monkeypatch.setitem(sys.modules, f"pyglet.media.drivers.{driver}", MagicMock() if loads else None)
    assert f"{playback.describe_audio()}$".startswith(f"silent: {reason}")


@pytest.mark.parametrize("loop_runs", [True, False])
def test_an_update_ticks_pyglets_clock_only_when_no_loop_does(media, monkeypatch, loop_runs):
    monkeypatch.setattr(pyglet.app.event_loop, "is_running", loop_runs)
    monkeypatch.setattr(pyglet.clock, "tick", tick := MagicMock())
    playback.PygletOutput().update()
    assert tick.called != loop_runs


@pytest.mark.skipif(os.name == "nt", reason="it closes a descriptor between fork and exec")
def test_sound_starts_with_no_standard_error():
    script = (
        "import pyglet; pyglet.options.audio = ('silent',)\n"
        "from game.audio import playback\n"
        "print(playback._driver_name())"
    )
    command = [sys.executable, "-c", script]
    run = subprocess.run(command, stdout=subprocess.PIPE, text=True, preexec_fn=lambda: os.close(2))
    assert run.stdout == "None\n"

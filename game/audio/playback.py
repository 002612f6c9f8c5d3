"""Plays clips through pyglet, each on a player of its own."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import pyglet

from game.audio import driver, xaudio2
from game.audio.clips import FRAME_BYTES, Clip, Clips, MusicFinder
from game.audio.driver import load_media as _media
from game.audio.mixer import DeviceAwayError, Mixer, Player
from game.audio.samples import RATE
from game.audio.speaker import Speaker
from game.content.music import music
from game.content.sounds import Recipe, recipes

NEVER = 1e9  # seconds
RECONNECT_EVERY = 2.0  # seconds

log = logging.getLogger(__name__)


def open_speaker(
    more_recipes: Mapping[str, Recipe] | None = None, find_music: MusicFinder | None = None
) -> Speaker:
    """The speaker of the default device, or a silent one. Never raises."""
    try:
        if _driver_name() is None:
            return Speaker()
        return Mixer(
            PygletOutput(), Clips({**recipes(), **(more_recipes or {})}, music(), find_music=find_music)
        )
    except Exception as error:  # a missing library, a broken driver or a wrong data file
        log.warning("There will be no sound: %s", _one_line(error))
        return Speaker()


def describe_audio() -> str:
    """One line on what `open_speaker` would find, or on why it would be silent. Never raises."""
    try:
        content = f"{len(recipes())} effects, {len(music().tracks)} tracks"
        name = _driver_name()
        return f"{name}, {RATE} Hz stereo, {content}" if name else f"silent: {driver.why_silent()}"
    except Exception as error:
        return f"silent: {_one_line(error)}"


class PygletOutput:
    def __init__(self) -> None:
        media = self._media = _media()
        self._reconnect_at: float | None = None  # set while the device is away
        self._source_type, self._player_type = _subclasses(media)
        # To keep in step with video, pyglet cuts or pads audio that drifts from the clock. That clicks.
        every_player = media.drivers.base.AbstractAudioPlayer
        every_player.audio_desync_time_minor = every_player.audio_desync_time_critical = NEVER
        if xaudio2.drives(media.get_audio_driver()):
            xaudio2.adapt(media.get_audio_driver())

    def start(self, clip: Clip, volume: float) -> Player:
        self._require_device()
        player = self._player_type()
        player.volume = volume
        player.queue(self._source_type(clip))
        player.play()
        started: Player = player
        return started

    def update(self) -> None:
        if not pyglet.app.event_loop.is_running:  # which ticks the clock itself, and has called us from it
            pyglet.clock.tick()
        if self._reconnect_at is not None and time.monotonic() >= self._reconnect_at:
            self._reconnect_at = None
            driver.reconnect(self._media)
        self._require_device()
        if not self._media.get_audio_driver().worker.is_alive():
            raise RuntimeError("the audio driver has failed")

    def _require_device(self) -> None:
        if not driver.is_connected(self._media.get_audio_driver()):
            self._reconnect_at = self._reconnect_at or time.monotonic() + RECONNECT_EVERY
            raise DeviceAwayError


def _subclasses(media: Any) -> tuple[Any, Any]:
    class ClipSource(media.Source):  # type: ignore[misc]
        """It never ends, which makes a loop gapless, and matters for effects too.

        PulseAudio does not start a stream shorter than its buffer. And on X11 each end writes to a pipe
        that only `pyglet.app.run` empties, so the driver would hang once that was full.
        """

        audio_format = media.codecs.AudioFormat(channels=2, sample_size=16, sample_rate=RATE)

        def __init__(self, clip: Clip) -> None:
            self._clip = clip
            self._offset = 0

        def is_precise(self) -> bool:
            return True

        def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> Any:
            size = max(FRAME_BYTES, self.audio_format.align(int(num_bytes)))
            pcm = self._clip.read(self._offset, size)
            self._offset += size
            return media.codecs.AudioData(pcm, size)

    class QuietPlayer(media.Player):  # type: ignore[misc]
        def __del__(self) -> None:
            with suppress(Exception):  # with the device gone, each player would print a traceback
                self.delete()

    return ClipSource, QuietPlayer


def _driver_name() -> str | None:
    device = _media().get_audio_driver()
    name = type(device).__name__.removesuffix("Driver")
    return None if device is None or name == "Silent" else name


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split()) or type(error).__name__

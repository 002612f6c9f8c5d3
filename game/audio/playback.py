"""Plays clips through pyglet.

Its media module opens the device and loads `pyglet.gl` as it is imported, so that waits for the first
call here. Set pyglet's options for graphics before then.
"""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import pyglet

from game.audio.clips import FRAME_BYTES, Clip, Clips
from game.audio.mixer import Mixer, Player
from game.audio.samples import RATE
from game.audio.speaker import Speaker
from game.content.music import music
from game.content.sounds import Recipe, recipes

NEVER = 1e9  # seconds

log = logging.getLogger(__name__)


def open_speaker(more_recipes: Mapping[str, Recipe] | None = None) -> Speaker:
    """The speaker of the default device, or a silent one. Never raises."""
    try:
        if _driver_name() is None:
            return Speaker()
        return Mixer(PygletOutput(), Clips({**recipes(), **(more_recipes or {})}, music()))
    except Exception as error:  # a missing library, a broken driver or a wrong data file
        log.warning("There will be no sound: %s", _one_line(error))
        return Speaker()


def describe_audio() -> str:
    """One line on what `open_speaker` would find. Never raises."""
    try:
        content = f"{len(recipes())} effects, {len(music().tracks)} tracks"
        driver = _driver_name()
    except Exception as error:
        return f"silent: {_one_line(error)}"
    return f"{driver}, {RATE} Hz stereo, {content}" if driver else "silent: no audio device was found"


class PygletOutput:
    def __init__(self) -> None:
        media = _media()
        self._driver = media.get_audio_driver()
        self._source_type, self._player_type = _subclasses(media)
        # To keep in step with video, pyglet cuts or pads audio that drifts from the clock. That clicks.
        every_player = media.drivers.base.AbstractAudioPlayer
        every_player.audio_desync_time_minor = every_player.audio_desync_time_critical = NEVER

    def start(self, clip: Clip, volume: float) -> Player:
        player = self._player_type()
        player.volume = volume
        player.queue(self._source_type(clip))
        player.play()
        started: Player = player
        return started

    def update(self) -> None:
        pyglet.clock.tick()  # XAudio2 recycles its voices, and notices a change of device, on this clock
        if not self._driver.worker.is_alive():
            raise RuntimeError("the audio driver has failed")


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


def _media() -> Any:
    pyglet.options.shadow_window = False  # sound needs no display
    from pyglet import media

    return media


def _driver_name() -> str | None:
    with _without_library_chatter():
        driver = _media().get_audio_driver()
    name = type(driver).__name__.removesuffix("Driver")
    return None if driver is None or name == "Silent" else name


@contextmanager
def _without_library_chatter() -> Iterator[None]:
    """With no device, ALSA and OpenAL write a screenful to standard error, from C."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split()) or type(error).__name__

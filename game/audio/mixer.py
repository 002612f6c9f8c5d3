"""Decides what is sounding and how loud, on any output."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Protocol

from game.audio.clips import Clip, Clips
from game.audio.speaker import Cue, Speaker
from game.content.music import Music
from game.content.sounds import Recipe

MOST_EFFECTS = 12
DEFAULT_MUSIC, DEFAULT_EFFECTS = 0.6, 0.8
CEILING = 0.95
MUSIC_FADE_OUT = 0.3
MOST_ASTRAY = 0.04  # seconds by which music may differ from the game that follows its beat
USUAL_LATENCY = 0.05
WORST_LATENCY = 0.5  # a player outlives its clip by this much, so that no device cuts it short

log = logging.getLogger(__name__)


class DeviceAwayError(Exception):
    """The output has lost its device, which may come back. Its players must be deleted."""


class Player(Protocol):
    volume: float

    def delete(self) -> None: ...


class Output(Protocol):
    """A device. Any of this may raise anything."""

    def start(self, clip: Clip, volume: float) -> Player: ...

    def update(self) -> None: ...


@dataclass(eq=False)
class Voice:
    player: Player
    clip: Clip
    since: float
    share: float = 1.0  # below 1 where it was turned down to make room


class Mixer(Speaker):
    """The speaker that sounds. It waits for a device that is away; after any other failure it is silent."""

    def __init__(self, output: Output, clips: Clips, clock: Callable[[], float] = time.monotonic) -> None:
        self._output = output
        self._clips = clips
        self._clock = clock
        self._music_volume, self._effects_volume = DEFAULT_MUSIC, DEFAULT_EFFECTS
        self._effects: list[Voice] = []  # oldest first
        self._track: str | None = None
        self._music: Voice | None = None
        self._should_have_begun: float | None = None
        self._just_kept = False  # whether `keep_music_at` was called since `play_music` last was
        self._was_astray = False
        self._fading: Voice | None = None
        self._unknown: set[str] = set()
        self._closed = False

    def play(self, cue: Cue) -> None:
        if self._closed or self._effects_volume == 0:
            return
        if cue.name not in self._clips.recipes:
            self._report_unknown(f"sound `{cue.name}`")
            return
        with self._or_silence():
            clip = self._clips.effect(cue)
            if len(self._effects) == MOST_EFFECTS:
                self._effects.pop(0).player.delete()
            share = self._make_room(clip.peak_after(0))
            player = self._output.start(clip, self._effects_volume * share)
            self._effects.append(Voice(player, clip, self._clock(), share))

    def play_music(self, track: str | None) -> None:
        if track is not None and not self._clips.music_with(track):
            self._report_unknown(f"track `{track}`")
            track = None
        just_kept, self._just_kept = self._just_kept, False
        if self._closed or track == self._track:
            return
        self._track = track
        if not just_kept:
            self._should_have_begun = None
        with self._or_silence():
            if self._music:
                if self._fading:
                    self._fading.player.delete()
                self._fading, self._music = self._music, None
                self._fading.since = self._clock()
            if not just_kept:  # a frame's ticks come in a burst, and only the last tells the true time
                self._update_music()

    def prepare_music(self, track: str) -> None:
        if not self._closed and self._clips.music_with(track):
            with self._or_silence():
                self._clips.track(track)

    def keep_music_at(self, seconds: float) -> None:
        self._should_have_begun, self._just_kept = self._clock() - seconds, True

    def set_volumes(self, music: float, effects: float) -> None:
        volumes = min(1.0, max(0.0, music)), min(1.0, max(0.0, effects))
        if self._closed or volumes == (self._music_volume, self._effects_volume):
            return
        self._music_volume, self._effects_volume = volumes
        with self._or_silence():
            self._make_room(0.0)
            for voice in self._effects:
                voice.player.volume = self._effects_volume * voice.share
            if self._music:
                self._music.player.volume = self._music_volume
            self._update_music()

    def reload(self, recipes: Mapping[str, Recipe], music: Music) -> None:
        clips = self._clips
        if not self._closed and (clips.found or (recipes, music) != (clips.recipes, clips.music)):
            clips.close()
            self._clips = Clips(recipes, music, find_music=clips.find_music)

    def update(self) -> None:
        if self._closed:
            return
        with self._or_silence():
            self._output.update()
            for voice in list(self._effects):
                if self._clock() > voice.since + voice.clip.seconds + WORST_LATENCY:
                    self._effects.remove(voice)
                    voice.player.delete()
            self._drop_stray_music()
            self._update_music()

    def close(self) -> None:
        self._closed = True
        self._drop_voices()
        self._clips.close()

    def _drop_voices(self) -> None:
        for voice in filter(None, [*self._effects, self._music, self._fading]):
            with suppress(Exception):  # the device may be gone
                voice.player.delete()
        self._effects, self._music, self._fading = [], None, None

    def _drop_stray_music(self) -> None:
        """On the second frame running: after only one, it may be that frame's ticks that were slow."""
        music, begun = self._music, self._should_have_begun
        is_astray = music is not None and begun is not None and abs(music.since - begun) > MOST_ASTRAY
        if music and is_astray and self._was_astray:
            music.player.delete()
            self._music, is_astray = None, False
        self._was_astray = is_astray

    def _update_music(self) -> None:
        begun = self._should_have_begun
        clip = self._clips.track(self._track) if self._track and not self._music else None
        if self._fading:
            left = 1 - (self._clock() - self._fading.since) / MUSIC_FADE_OUT
            if left > 0:
                self._fading.player.volume = self._music_volume * left
                return
            self._fading.player.delete()
            self._fading = None
        if clip:
            if begun is None:
                begun = self._clock()
            else:
                clip = clip.starting_at(self._clock() - begun)
            self._music = Voice(self._output.start(clip, self._music_volume), clip, begun)

    def _make_room(self, new_peak: float) -> float:
        """Turn the effects down if their peaks could add up to clipping. Returns a new one's share."""
        room = CEILING - self._music_volume * self._clips.loudest_track()
        heard_until = self._clock() - USUAL_LATENCY
        peaks = new_peak + sum(voice.clip.peak_after(heard_until - voice.since) for voice in self._effects)
        share = room / max(room, peaks * self._effects_volume)
        for voice in self._effects:
            if voice.share > share:
                voice.share = share
                voice.player.volume = self._effects_volume * share
        return share

    def _report_unknown(self, what: str) -> None:
        if what not in self._unknown:
            self._unknown.add(what)
            log.warning("There is no %s.", what)

    @contextmanager
    def _or_silence(self) -> Iterator[None]:
        try:
            yield
        except DeviceAwayError:
            self._drop_voices()  # `update` starts the music again
        except Exception as error:  # each driver raises its own
            log.warning("Sound has stopped: %s", str(error) or type(error).__name__)
            self.close()

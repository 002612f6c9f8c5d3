"""Sounds that are ready to play: rendered off the main thread, and kept."""

import math
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.audio.samples import RATE, Samples, Zipped, frames_in, pan_gains, repitched, to_pcm
from game.audio.sequencer import render_pcm
from game.audio.speaker import Cue
from game.audio.synth import render_effect
from game.content.music import Music
from game.content.sounds import Recipe
from game.engine.allocator import hand_back_free_memory

FRAME_BYTES = 4
KEPT_EFFECTS = 96
KEPT_TRACKS = 3
USUAL_TRACK = 50  # seconds, which take 9 MB
REST = 0.03  # seconds between one effect and the next, while all are rendered ahead, to spare the frames
PAN_PLACES = 8  # on each side; finer than ears tell apart, and it lets cues share a clip
PEAK_BLOCK = 0.01
LOOP_FADE_IN = 0.005

MusicFinder = Callable[[str], Music | None]
"""It is asked for a track that the game lacks, and returns the music that has it."""


class Clip(NamedTuple):
    """16-bit stereo that never runs out: it loops, or silence follows it."""

    pcm: bytes
    loops: bool
    peaks_ahead: Samples  # for each block, the highest sample from there to the end
    begins_at: int = 0  # a loop's first byte

    @classmethod
    def of(cls, stereo: Samples, *, loops: bool = False) -> "Clip":
        blocks = np.arange(0, stereo.shape[1], frames_in(PEAK_BLOCK))
        peaks = np.maximum(*(np.maximum.reduceat(np.abs(side), blocks) for side in stereo))
        return cls(to_pcm(stereo), loops, np.maximum.accumulate(peaks[::-1])[::-1])

    @property
    def seconds(self) -> float:
        return len(self.pcm) / FRAME_BYTES / RATE

    def starting_at(self, seconds: float) -> "Clip":
        """The same loop, begun elsewhere."""
        return self._replace(begins_at=frames_in(seconds) * FRAME_BYTES)

    def peak_after(self, seconds: float) -> float:
        block = 0 if self.loops else max(0, int(seconds / PEAK_BLOCK))
        return float(self.peaks_ahead[block]) if block < len(self.peaks_ahead) else 0.0

    def read(self, offset: int, size: int) -> bytes:
        """Exactly `size` bytes from `offset`, both in whole frames."""
        if not self.loops:
            return self.pcm[offset : offset + size].ljust(size, b"\0")
        chunk = b""
        while len(chunk) < size:
            start = (self.begins_at + offset + len(chunk)) % len(self.pcm)
            chunk += self.pcm[start : start + size - len(chunk)]
        # A loop starts among the tails of its own end, which would click after silence.
        return _faded_in(chunk) if offset == 0 else chunk


class Clips:
    def __init__(
        self,
        recipes: Mapping[str, Recipe],
        music: Music,
        kept_tracks: int = KEPT_TRACKS,
        find_music: MusicFinder | None = None,
    ) -> None:
        self._kept_tracks = kept_tracks
        self._closed = threading.Event()
        self.recipes = recipes
        self.music = music
        self.find_music = find_music
        self.found: dict[str, Music] = {}
        self._mono = cache(lambda name: Zipped(render_effect(recipes[name])))
        self._baked = lru_cache(KEPT_EFFECTS)(self._bake)
        self._tracks: dict[str, Future[Clip]] = {}
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="music")
        threading.Thread(target=self._render_effects, name="effects", daemon=True).start()

    def effect(self, cue: Cue) -> Clip:
        pan = 0.0 if math.isnan(cue.pan) else min(max(cue.pan, -1.0), 1.0)
        semitones = self.recipes[cue.name].semitones_at(cue.step)
        return self._baked(cue.name, semitones, round(pan * PAN_PLACES) / PAN_PLACES)

    def music_with(self, track: str) -> Music | None:
        if track in self.music.tracks:
            return self.music
        if track not in self.found and self.find_music and (music := self.find_music(track)):
            self.found[track] = music
        return self.found.get(track)

    def loudest_track(self) -> float:
        found = (music.tracks[name] for name, music in self.found.items())
        return max((track.level for track in (*self.music.tracks.values(), *found)), default=0.0)

    def track(self, name: str) -> Clip | None:
        """None until it is rendered. The first call starts that."""
        if name not in self._tracks:
            room = USUAL_TRACK * (self._kept_tracks - 1)  # so a long track counts for more than one
            while self._seconds_kept() > room:
                self._tracks.pop(next(iter(self._tracks))).cancel()
            self._tracks[name] = self._worker.submit(
                self._render_track, name, self.music_with(name) or self.music
            )
        rendering = self._tracks[name] = self._tracks.pop(name)  # the latest asked for is the last to go
        while len(self._tracks) > self._kept_tracks:
            self._tracks.pop(next(iter(self._tracks))).cancel()
        return rendering.result() if rendering.done() else None

    def close(self) -> None:
        self._closed.set()
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _seconds_kept(self) -> float:
        done = (
            each
            for each in self._tracks.values()
            if each.done() and not (each.cancelled() or each.exception())
        )
        return sum(each.result().seconds for each in done)

    def _render_effects(self) -> None:
        for name in self.recipes:
            self._mono(name)
            if self._closed.wait(REST):
                return

    def _bake(self, name: str, semitones: float, pan: float) -> Clip:
        return Clip.of(repitched(self._mono(name).unpacked(), semitones) * pan_gains(pan))

    def _render_track(self, name: str, music: Music) -> Clip:
        track = music.tracks[name]
        pcm = render_pcm(track, music.instruments)
        hand_back_free_memory()
        return Clip(pcm, True, np.array([track.level], np.float32))


def _faded_in(pcm: bytes) -> bytes:
    frames = np.frombuffer(pcm, np.int16).reshape(-1, 2).copy()
    start = frames[: frames_in(LOOP_FADE_IN)]
    start[:] = start * np.linspace(0, 1, len(start))[:, None]
    return frames.tobytes()

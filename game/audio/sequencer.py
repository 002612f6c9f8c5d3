"""Turns a track into one stereo loop, a piece at a time. What rings past its end is added to its start."""

import io
import itertools
import math
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np

from game.audio.samples import FULL_SCALE, Packed, Reverb, Samples, frames_in, pan_gains, to_pcm
from game.audio.synth import render_layers
from game.content.music import BEATS_A_BAR, Instrument, Part, Track
from game.engine.allocator import hand_back_free_memory

ECHO_BEATS = 0.75
ECHO_REPEATS = 4
ECHO_FEEDBACK = 0.5
WIDE_DELAY = 0.013  # seconds by which the right side lags; too short to hear as an echo
GATE = 0.9  # the share of its length for which a sustained note holds
MASTER_DRIVE = 1.4
TRIM_EVERY = 24  # pieces
PIECES_A_BAR = 2  # shorter pieces take less memory, and longer ones less time in the reverb

Tone = tuple[int, float]
"""A note's semitones, and the seconds for which it is held."""


class Bus:
    """A channel that holds only the pieces that have been added to and not yet taken."""

    def __init__(self, piece_frames: int) -> None:
        self._frames = piece_frames
        self.pieces: dict[int, Samples] = defaultdict(lambda: np.zeros(piece_frames, np.float32))

    def add(self, sound: Samples, start: int) -> None:
        number, start = divmod(start, self._frames)
        while len(sound):
            fits = min(len(sound), self._frames - start)
            self.pieces[number][start : start + fits] += sound[:fits]
            sound, number, start = sound[fits:], number + 1, 0

    def take(self, number: int) -> Samples:
        piece = self.pieces[number]
        del self.pieces[number]
        return piece


class PartPlayer:
    """It plays one part through, a piece at a time. A note's sound is kept only until its last use."""

    def __init__(self, part: Part, instrument: Instrument, track: Track) -> None:
        self.part, self._layers = part, instrument.layers
        self._beat = beat = frames_in(60 / track.tempo)
        self._notes: deque[tuple[int, Tone, float]] = deque()
        for bar, note in itertools.product(range(0, track.bars, len(part.bars())), part.notes()):
            start = bar * BEATS_A_BAR * beat + round(note.start * beat)
            held = GATE * note.length * 60 / track.tempo if instrument.sustains else 0.0
            self._notes += ((start, (semitones, held), note.force * part.gain) for semitones in note.chord)
        self._uses_left = Counter(tone for _, tone, _ in self._notes)
        self._sounds: dict[Tone, Packed] = {}
        self._bus = Bus(_piece_frames(track))

    @property
    def is_over(self) -> bool:
        return not (self._notes or self._bus.pieces)

    def piece(self, number: int, until: int) -> Samples | None:
        """Return the next piece in mono, or None if it is silent. It ends at the frame `until`."""
        while self._notes and self._notes[0][0] < until:
            start, tone, gain = self._notes.popleft()
            self._bus.add(self._sound_of(tone).unpacked(gain), start)
        mono = self._bus.pieces.pop(number, None)
        if mono is not None and self.part.pump:
            mono.reshape(-1, self._beat)[:] *= self._pump
        return mono

    def _sound_of(self, tone: Tone) -> Packed:
        sound = self._sounds.pop(tone, None) or Packed(render_layers(self._layers, *tone))
        self._uses_left[tone] -= 1
        if self._uses_left[tone]:
            self._sounds[tone] = sound
        return sound

    @cached_property
    def _pump(self) -> Samples:
        dip = np.interp(np.arange(self._beat) / self._beat, (0, 0.08, 0.6, 0.97, 1), (1, 1, 0, 0, 1))
        return np.asarray(1 - self.part.pump * dip, np.float32)


def render_pcm(track: Track, instruments: Mapping[str, Instrument]) -> bytes:
    """Return the loop as interleaved 16-bit frames, whose peak is the track's level."""
    pieces: list[Packed] = []
    count = PIECES_A_BAR * track.bars
    for number, stereo in enumerate(_mixed_pieces(track, instruments)):
        if number < count:
            pieces.append(Packed(stereo))
        else:
            pieces[number % count] = Packed(pieces[number % count].unpacked() + stereo)
    drive = MASTER_DRIVE / max(piece.peak for piece in pieces)
    level, pcm = np.float32(track.level / math.tanh(MASTER_DRIVE)), io.BytesIO()
    for number in range(count):
        if number % TRIM_EVERY == 0:
            hand_back_free_memory()  # that of the notes and of the pieces so far, as the loop grows
        pcm.write(to_pcm(np.tanh(pieces.pop(0).unpacked(drive)) * level))
    return pcm.getvalue()


def render_track(track: Track, instruments: Mapping[str, Instrument]) -> Samples:
    """Return the loop as two rows of samples."""
    frames = np.frombuffer(render_pcm(track, instruments), np.int16).reshape(-1, 2)
    return np.asarray(frames.T / np.float32(FULL_SCALE))


def _piece_frames(track: Track) -> int:
    return frames_in(60 / track.tempo) * BEATS_A_BAR // PIECES_A_BAR


def _mixed_pieces(track: Track, instruments: Mapping[str, Instrument]) -> Iterator[Samples]:
    """Yield each piece in stereo, and then more until everything has died away."""
    beat, frames = frames_in(60 / track.tempo), _piece_frames(track)
    left, right = sides = Bus(frames), Bus(frames)
    reverb = Reverb(track.room, (0, 1), frames)
    players = [PartPlayer(part, instruments[part.instrument], track) for part in track.parts.values()]
    for number in itertools.count():
        start, (to_reverb, to_echo) = number * frames, np.zeros((2, frames), np.float32)
        for player in (players := [each for each in players if not each.is_over]):
            if (mono := player.piece(number, start + frames)) is not None:
                part, gains = player.part, pan_gains(player.part.pan)
                left.add(mono * gains[0], start)
                right.add(mono * gains[1], start + frames_in(WIDE_DELAY) * part.wide)
                for send, share in ((to_reverb, part.reverb), (to_echo, part.echo)):
                    if share:
                        send += mono * share
        for repeat in range(ECHO_REPEATS if to_echo.any() else 0):
            delay = round((repeat + 1) * ECHO_BEATS * beat)
            sides[repeat % 2].add(to_echo * np.float32(ECHO_FEEDBACK**repeat), start + delay)
        for side, wet in zip(sides, reverb.of(to_reverb) if to_reverb.any() else (), strict=False):
            side.add(wet, start)
        if number >= PIECES_A_BAR * track.bars and not (players or left.pieces or right.pieces):
            return
        yield np.stack([left.take(number), right.take(number)])

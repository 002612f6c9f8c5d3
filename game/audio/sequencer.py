"""Turns a track into one stereo loop. Whatever rings past its end is added to its start."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from game.audio.samples import Samples, driven, frames_in, pan_gains, reverberation
from game.audio.synth import render_layers
from game.content.music import BEATS_A_BAR, Instrument, Part, Track

ECHO_BEATS = 0.75
ECHO_REPEATS = 4
ECHO_FEEDBACK = 0.5
WIDE_DELAY = 0.013  # seconds by which the right side lags; too short to hear as an echo
GATE = 0.9  # the share of its length for which a sustained note holds
MASTER_DRIVE = 1.4


def render_track(track: Track, instruments: Mapping[str, Instrument]) -> Samples:
    beat = frames_in(60 / track.tempo)
    frames = beat * BEATS_A_BAR * track.bars
    mix = np.zeros((2, frames), np.float32)
    to_reverb, to_echo = np.zeros((2, frames), np.float32)
    for part in track.parts.values():
        mono = _render_part(part, instruments[part.instrument], track)
        left, right = pan_gains(part.pan)
        mix[0] += mono * left
        _add_wrapped(mix[1], mono * right, frames_in(WIDE_DELAY) if part.wide else 0)
        for bus, share in ((to_reverb, part.reverb), (to_echo, part.echo)):
            if share:
                bus += mono * share
    for repeat in range(ECHO_REPEATS):
        delay = round((repeat + 1) * ECHO_BEATS * beat)
        _add_wrapped(mix[repeat % 2], to_echo * np.float32(ECHO_FEEDBACK**repeat), delay)
    for side in range(2):
        _add_wrapped(mix[side], reverberation(to_reverb, track.room, seed=side), 0)
    driven(mix, MASTER_DRIVE, out=mix)  # in place: a long track is tens of megabytes
    mix *= np.float32(track.level)
    return mix


def _render_part(part: Part, instrument: Instrument, track: Track) -> Samples:
    @cache
    def sound_of(semitones: int, held: float) -> Samples:
        return render_layers(instrument.layers, semitones, held)

    beat = frames_in(60 / track.tempo)
    bars = len(part.bars())
    loop = np.zeros(beat * BEATS_A_BAR * bars, np.float32)
    for note in part.notes():
        held = GATE * note.length * 60 / track.tempo if instrument.sustains else 0.0
        gain = np.float32(note.force * part.gain)
        for semitones in note.chord:
            _add_wrapped(loop, sound_of(semitones, held) * gain, round(note.start * beat))
    if part.pump:
        dip = np.interp(np.arange(beat) / beat, (0, 0.08, 0.6, 0.97, 1), (1, 1, 0, 0, 1))
        loop = (loop.reshape(-1, beat) * (1 - part.pump * dip).astype(np.float32)).ravel()
    return loop if bars == track.bars else np.tile(loop, track.bars // bars)


def _add_wrapped(loop: Samples, sound: Samples, start: int) -> None:
    start %= len(loop)
    while len(sound):
        fits = min(len(sound), len(loop) - start)
        loop[start : start + fits] += sound[:fits]
        sound, start = sound[fits:], 0

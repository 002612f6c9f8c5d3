"""Turns layers and recipes into mono samples."""

import math

import numpy as np

from game.audio.samples import (
    RATE,
    Samples,
    driven,
    filtered,
    frames_in,
    noise,
    normalised,
    reverberation,
    sweep,
    times_of,
)
from game.content.sounds import Layer, Recipe, Wave

DECAY_CURVE = 4.5
HIGHEST_PITCH = 0.45 * RATE
FRAMES_AT_ONCE = 1 << 14  # of a wave; all those of a long note would take megabytes


def render_effect(recipe: Recipe) -> Samples:
    sound = render_layers(recipe.layers)
    if recipe.drive:
        sound = driven(sound, recipe.drive)
    if recipe.reverb:
        dry, sound = sound, reverberation(sound, recipe.room) * np.float32(recipe.reverb)
        sound[: len(dry)] += dry
    return normalised(sound, recipe.level)


def render_layers(layers: tuple[Layer, ...], semitones: float = 0.0, held: float = 0.0) -> Samples:
    """Their sum, transposed, with each holding for `held` seconds more."""
    pieces = [
        (frames_in(start), _render_layer(layer, semitones + offset, held, seed=number + 1))
        for number, layer in enumerate(layers)
        for start, offset in layer.notes
    ]
    total = np.zeros(max(start + len(piece) for start, piece in pieces), np.float32)
    for start, piece in pieces:
        total[start : start + len(piece)] += piece
    return total


def _render_layer(layer: Layer, semitones: float, held: float, seed: int) -> Samples:
    times = times_of(frames_in(layer.attack + layer.hold + held + layer.decay))
    envelope = _envelope(layer, times)
    if layer.pitch is None:
        sound = noise(len(times), seed)
    else:
        pitch = sweep(layer.pitch, times / np.float32(layer.glide or times[-1]))
        sound = _tone(layer, pitch * np.float32(2 ** (semitones / 12)), times, envelope)
    if layer.lowpass or layer.highpass:
        sound = filtered(sound, layer.lowpass, layer.highpass, layer.resonance)
    if layer.tremolo:
        sound *= 1 - layer.tremolo.depth * np.sin(math.pi * layer.tremolo.rate * times) ** 2
    sound *= envelope
    # `gain` is the layer's peak, however much its filters took away.
    return normalised(driven(sound, layer.drive) if layer.drive else sound, layer.gain)


def _envelope(layer: Layer, times: Samples) -> Samples:
    """Starts and ends at exactly 0, so that no layer clicks."""
    rise = np.minimum(times / layer.attack, 1) ** 2
    left = np.minimum((times[-1] - times) / layer.decay, 1)
    return np.asarray(rise * np.expm1(DECAY_CURVE * left) / math.expm1(DECAY_CURVE), np.float32)


def _tone(layer: Layer, pitch: Samples, times: Samples, envelope: Samples) -> Samples:
    if layer.vibrato:
        semitones = layer.vibrato.depth * np.sin(math.tau * layer.vibrato.rate * times)
        pitch = pitch * np.exp2(semitones / 12)
    advance = np.asarray(np.minimum(pitch, HIGHEST_PITCH) / RATE, np.float32)
    cycles = np.cumsum(advance, dtype=np.float64)  # single precision would drift out of tune
    tone = np.zeros(len(times), np.float32)
    for first in range(0, len(times), FRAMES_AT_ONCE):
        some = slice(first, first + FRAMES_AT_ONCE)
        if fm := layer.fm:
            cycles[some] += fm.depth / math.tau * envelope[some] * np.sin(math.tau * fm.ratio * cycles[some])
        for voice in (-1, 0, 1) if layer.detune else (0,):
            turned = cycles[some] * 2 ** (voice * layer.detune / 1200) + 0.23 * voice
            tone[some] += _wave(layer.wave, (turned - np.floor(turned)).astype(np.float32), advance[some])
    return tone


def _wave(wave: Wave, phase: Samples, advance: Samples) -> Samples:
    if wave == "saw":
        return _saw(phase, advance)
    if wave == "square":
        return _saw(phase, advance) - _saw((phase + np.float32(0.5)) % np.float32(1), advance)
    sine = np.sin(math.tau * phase)
    return np.asarray(np.arcsin(sine) * (2 / math.pi) if wave == "triangle" else sine, np.float32)


def _saw(phase: Samples, advance: Samples) -> Samples:
    """Its jump is rounded over a sample on each side (PolyBLEP), or high notes would alias."""
    after = np.maximum(1 - phase / advance, 0)
    before = np.maximum(1 - (1 - phase) / advance, 0)
    return np.asarray(2 * phase - 1 + after**2 - before**2, np.float32)

"""Arrays of samples, and what is done to them whole: filters, reverb, pan and pitch."""

import math

import numpy as np
from numpy.typing import NDArray

RATE = 44100

# Full scale is 1. Mono has one axis; stereo is two rows, left and right.
Samples = NDArray[np.float32]

FILTER_HOP = 256
FILTER_WINDOW = 4 * FILTER_HOP


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def times_of(frames: int) -> Samples:
    return np.arange(frames, dtype=np.float32) / np.float32(RATE)


def noise(frames: int, seed: int) -> Samples:
    # Unlike `default_rng`, RandomState gives the same numbers in every version of numpy.
    return np.random.RandomState(seed).uniform(-1, 1, frames).astype(np.float32)


def sweep(points: tuple[float, ...], progress: Samples) -> Samples:
    """Hertz along evenly spaced points, moving evenly in octaves as `progress` goes from 0 to 1."""
    octaves = np.interp(progress, np.linspace(0, 1, len(points)), np.log2(points))
    return np.asarray(np.exp2(octaves), np.float32)


def filtered(
    mono: Samples, lowpass: tuple[float, ...] | None, highpass: tuple[float, ...] | None, resonance: float
) -> Samples:
    """Two-pole filters with moving cutoffs. They weigh short spectra, as numpy has no fast feedback."""
    lead = FILTER_WINDOW - FILTER_HOP
    padded = np.pad(mono, (lead, FILTER_WINDOW))
    window = np.hanning(FILTER_WINDOW + 1)[:-1].astype(np.float32)
    slices = np.lib.stride_tricks.sliding_window_view(padded, FILTER_WINDOW)[::FILTER_HOP]
    spectra = np.fft.rfft(slices * window)
    hertz = np.fft.rfftfreq(FILTER_WINDOW, 1 / RATE).astype(np.float32)
    progress = (np.arange(len(slices), dtype=np.float32) - 1) * np.float32(FILTER_HOP / len(mono))
    for cutoffs, passes_high in ((lowpass, False), (highpass, True)):
        if cutoffs:
            squared = (hertz / sweep(cutoffs, progress)[:, None]) ** 2
            spectra *= (squared if passes_high else 1) / np.sqrt((1 - squared) ** 2 + squared / resonance**2)
    quarters = (np.fft.irfft(spectra) * window).reshape(len(slices), 4, FILTER_HOP)
    joined = np.zeros((len(slices) + 3, FILTER_HOP), np.float32)
    for quarter in range(4):
        joined[quarter : quarter + len(slices)] += quarters[:, quarter]
    return joined.ravel()[lead : lead + len(mono)] / np.float32(1.5)  # the sum of the squared windows


def reverberation(mono: Samples, seconds: float, seed: int = 0) -> Samples:
    """What a room gives back, at about the same power. It is `seconds` longer."""
    frames = frames_in(seconds)
    times = times_of(frames)
    room = filtered(noise(frames, seed), (7000, 1500), (250,), 0.7)
    room *= np.exp(-7 * times / seconds) * np.minimum(times / 0.02, 1)
    size = 1 << (2 * frames).bit_length()
    response = np.fft.rfft(room / np.sqrt(np.sum(room**2)), size)
    block = size - frames
    wet = np.zeros(len(mono) + size, np.float32)
    for start in range(0, len(mono), block):
        wet[start : start + size] += np.fft.irfft(np.fft.rfft(mono[start : start + block], size) * response)
    return wet[: len(mono) + frames]


def peak(samples: Samples) -> float:
    return float(max(samples.max(), -samples.min()))


def normalised(samples: Samples, level: float = 1.0) -> Samples:
    return samples * np.float32(level / max(peak(samples), 1e-9))


def driven(samples: Samples, drive: float, out: Samples | None = None) -> Samples:
    """Rounds off the peaks, which makes a sound denser, and its bass audible on small speakers."""
    sound = np.multiply(samples, np.float32(drive / max(peak(samples), 1e-9)), out=out)
    np.tanh(sound, out=sound)
    sound /= math.tanh(drive)
    return np.asarray(sound, np.float32)


def repitched(mono: Samples, semitones: float) -> Samples:
    """Played faster, so higher and shorter."""
    if semitones == 0:
        return mono
    places = np.linspace(0, len(mono) - 1, max(2, round(len(mono) / 2 ** (semitones / 12))))
    whole = places.astype(np.intp)
    part = (places - whole).astype(np.float32)
    padded = np.pad(mono, (1, 2))
    before, here, after, beyond = (padded[whole + offset] for offset in range(4))
    # A Catmull-Rom curve: straight lines between samples would dull the crack of a hit.
    cubic = 3 * (here - after) + beyond - before
    square = 2 * before - 5 * here + 4 * after - beyond
    return np.asarray(here + part / 2 * (after - before + part * (square + part * cubic)), np.float32)


def pan_gains(pan: float) -> Samples:
    """A column of left and right, at constant power."""
    angle = (pan + 1) * math.pi / 4
    return np.array([[math.cos(angle)], [math.sin(angle)]], np.float32)


def to_pcm(stereo: Samples) -> bytes:
    """Interleaved 16-bit frames."""
    frames = np.empty((stereo.shape[1], 2), np.int16)
    for channel in range(2):
        frames[:, channel] = np.rint(stereo[channel] * 32767)
    return frames.tobytes()

"""Arrays of samples, and what is done to them whole: filters, reverb, pan and pitch."""

import math
import zlib
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

RATE = 44100
FULL_SCALE = 32767  # of 16 bits

# Full scale is 1. Mono has one axis; stereo is two rows, left and right.
Samples = NDArray[np.float32]

FILTER_HOP = 256
FILTER_WINDOW = 4 * FILTER_HOP
SLICES_AT_ONCE = 64  # all those of a long note would take megabytes


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def times_of(frames: int) -> Samples:
    return np.arange(frames, dtype=np.float32) / np.float32(RATE)


def noise(frames: int, seed: int) -> Samples:
    # Unlike `default_rng`, RandomState gives the same numbers in every version of numpy.
    return np.random.RandomState(seed).uniform(-1, 1, frames).astype(np.float32)


def sweep(points: tuple[float, ...], progress: Samples) -> Samples:
    """Hertz along evenly spaced points, moving evenly in octaves as `progress` goes from 0 to 1."""
    if len(points) == 1:
        return np.full(len(progress), points[0], np.float32)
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
    hertz = np.fft.rfftfreq(FILTER_WINDOW, 1 / RATE).astype(np.float32)
    progress = (np.arange(len(slices), dtype=np.float32) - 1) * np.float32(FILTER_HOP / len(mono))
    joined = np.zeros((len(slices) + 3, FILTER_HOP), np.float32)
    for first in range(0, len(slices), SLICES_AT_ONCE):
        some = slice(first, first + SLICES_AT_ONCE)
        spectra = np.fft.rfft(slices[some] * window)
        for cutoffs, passes_high in ((lowpass, False), (highpass, True)):
            if cutoffs:
                squared = (hertz / sweep(cutoffs, progress[some])[:, None]) ** 2
                passed = squared if passes_high else 1
                spectra *= passed / np.sqrt((1 - squared) ** 2 + squared / resonance**2)
        quarters = (np.fft.irfft(spectra) * window).reshape(-1, 4, FILTER_HOP)
        for quarter in range(4):
            joined[first + quarter :][: len(quarters)] += quarters[:, quarter]
    return joined.ravel()[lead : lead + len(mono)] / np.float32(1.5)  # the sum of the squared windows


class Reverb:
    """Rooms that ring for `seconds`, one for each seed. They take sounds of up to `longest` frames."""

    def __init__(self, seconds: float, seeds: Iterable[int], longest: int) -> None:
        self._tail = frames_in(seconds)
        needed = longest + self._tail
        step = 1 << max(0, needed.bit_length() - 3)
        self._size = math.ceil(needed / step) * step  # a size with small factors is fast to transform
        times = times_of(self._tail)
        decay = np.exp(-7 * times / seconds) * np.minimum(times / 0.02, 1)
        rooms = (filtered(noise(self._tail, seed), (7000, 1500), (250,), 0.7) * decay for seed in seeds)
        self._responses = [np.fft.rfft(room / np.sqrt(np.sum(room**2)), self._size) for room in rooms]

    def of(self, mono: Samples) -> Iterator[Samples]:
        """Yield what each room gives back, at about the same power and with its tail."""
        spectrum = np.fft.rfft(mono, self._size)
        for response in self._responses:
            wet = np.fft.irfft(spectrum * response, self._size)
            yield np.asarray(wet[: len(mono) + self._tail], np.float32)


def reverberation(mono: Samples, seconds: float, seed: int = 0) -> Samples:
    """What a room gives back, at about the same power. It is `seconds` longer."""
    return next(Reverb(seconds, [seed], len(mono)).of(mono))


class Packed:
    """Samples in half the memory: 16 bits, scaled to their own peak."""

    def __init__(self, samples: Samples) -> None:
        self.peak = max(peak(samples), 1e-9)
        self.steps = np.rint(samples * np.float32(FULL_SCALE / self.peak)).astype(np.int16)

    def unpacked(self, gain: float = 1.0) -> Samples:
        return np.asarray(self.steps * np.float32(gain * self.peak / FULL_SCALE))


class Zipped:
    """Mono samples that are seldom read, in half the memory of `Packed` and with no more loss."""

    def __init__(self, mono: Samples) -> None:
        packed = Packed(mono)
        changes = np.diff(packed.steps, prepend=np.int16(0))  # most are small, so their high bytes are alike
        self._data = zlib.compress(changes.view(np.uint8).reshape(-1, 2).T.tobytes(), 1)
        self._step = np.float32(packed.peak / FULL_SCALE)

    def unpacked(self) -> Samples:
        low_and_high = np.frombuffer(zlib.decompress(self._data), np.uint8).reshape(2, -1)
        changes = np.column_stack(tuple(low_and_high)).view(np.int16)
        return np.asarray(np.cumsum(changes, dtype=np.int16) * self._step)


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
        frames[:, channel] = np.rint(stereo[channel] * FULL_SCALE)
    return frames.tobytes()

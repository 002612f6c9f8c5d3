"""Measures the very bytes that go to the device."""

import tracemalloc
from itertools import combinations, pairwise

import numpy as np
import pytest

from game.audio.clips import KEPT_EFFECTS, Clips
from game.audio.samples import RATE, driven, filtered, noise
from game.audio.sequencer import render_pcm, render_track
from game.audio.speaker import Cue
from game.audio.synth import render_layers
from game.content.music import Instrument, Part, Track, music
from game.content.sounds import Layer, recipes
from game.mods import arenas
from game.views.ability_sounds import ability_recipes

EFFECTS = {**recipes(), **ability_recipes()}
TRACKS = [*music().tracks, *arenas.MOD.assets.music.tracks]
MOVES = ("attack1", "attack2", "attack3", "skill")
NEEDED = {
    *(f"{kind}_{move}" for kind in ("swing", "hit") for move in MOVES),
    *(f"menu_{action}" for action in ("move", "accept", "back", "refuse")),
    *("skill_blast", "block", "guard_break", "dash", "knockout", "lesson_step"),
    *("last_seconds", "time_up", "countdown", "fight", "victory"),
}


def stereo(pcm):
    return np.frombuffer(pcm, np.int16).reshape(-1, 2).T / 32768


def rms(samples):
    return np.sqrt(np.mean(samples**2))


def spectrum(mono):
    return np.fft.rfftfreq(len(mono), 1 / RATE), np.abs(np.fft.rfft(mono)) ** 2


def strongest_pitch(mono):
    hertz, power = spectrum(mono)
    return hertz[power.argmax()]


def mean_pitch(mono):
    """In semitones."""
    hertz, power = spectrum(mono)
    return np.average(12 * np.log2(hertz[1:]), weights=power[1:])


def fingerprint(clip):
    """How loud each half octave is in each twentieth of the first second, as a unit vector."""
    slices = stereo(clip.read(0, 4 * RATE)).mean(axis=0).reshape(20, -1)
    edges = np.geomspace(40, 20480, 19)
    bands = np.sqrt([np.histogram(hertz, edges, weights=power)[0] for hertz, power in map(spectrum, slices)])
    return bands.ravel() / np.linalg.norm(bands)


def test_the_game_has_every_sound_it_asks_for():
    assert recipes().keys() >= NEEDED
    assert music().tracks.keys() >= {"menu", "fight"}


@pytest.mark.parametrize("step", [0, 9])
@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_prompt_audible_unclipped_and_free_of_clicks(clips, name, step):
    left, _ = stereo(clips.effect(Cue(name, pan=-1, step=step)).pcm)
    assert rms(left) > 0.01
    assert 0.1 < np.abs(left).max() < 0.9
    assert np.argmax(np.abs(left) > 0.02) < 0.06 * RATE
    assert abs(left.mean()) < 0.005
    assert left[0] == left[-1] == 0
    assert np.abs(left[:3]).max() < 0.02
    assert np.abs(left[-20:]).max() < 0.002


def test_no_two_sounds_are_alike(clips):
    prints = {name: fingerprint(clips.effect(Cue(name))) for name in EFFECTS}
    prints |= {f"track {name}": fingerprint(clips.track(name)) for name in TRACKS}
    assert [pair for pair in combinations(prints, 2) if prints[pair[0]] @ prints[pair[1]] > 0.95] == []


def test_the_charge_ends_as_the_blast_begins(clips):
    assert clips.effect(Cue("swing_skill")).seconds == pytest.approx(0.16, abs=0.001)


def test_heavier_blows_sound_lower(clips):
    jab, cross, kick = (mean_pitch(stereo(clips.effect(Cue(f"hit_{move}")).pcm)[0]) for move in MOVES[:3])
    assert jab > cross > kick


@pytest.mark.parametrize(("name", "last"), [*((f"hit_{move}", 7) for move in MOVES), ("last_seconds", 9)])
def test_pitch_climbs_a_semitone_a_step_and_then_stays(clips, name, last):
    steps = [clips.effect(Cue(name, step=step)).pcm for step in range(last + 1)]
    for lower, higher in pairwise(mean_pitch(stereo(pcm)[0]) for pcm in steps):
        assert higher - lower == pytest.approx(1, abs=0.3)
    assert clips.effect(Cue(name, step=500)).pcm == steps[-1]
    assert clips.effect(Cue(name, step=-1)).pcm == steps[0]


def test_pan_moves_a_sound_at_constant_power(clips):
    pans = (-1, -0.5, 0, 0.5, 1)
    sides = [tuple(map(rms, stereo(clips.effect(Cue("block", pan)).pcm))) for pan in pans]
    lefts, rights = np.transpose(sides)
    assert rights[0] == 0
    assert all(np.diff(rights) > 0)
    assert lefts == pytest.approx(rights[::-1], rel=0.001)
    assert np.hypot(lefts, rights) == pytest.approx(lefts[0], rel=0.001)


@pytest.mark.parametrize(("wild", "tame"), [(7, 1), (-np.inf, -1), (np.nan, 0)])
def test_a_wild_pan_is_tamed(clips, wild, tame):
    assert clips.effect(Cue("block", wild)) is clips.effect(Cue("block", tame))


def test_clips_are_kept_but_not_without_end(clips):
    first = clips.effect(Cue("menu_move"))
    assert clips.effect(Cue("menu_move", pan=0.001)) is first
    for number in range(KEPT_EFFECTS):
        clips.effect(Cue("last_seconds", pan=number // 10 / 8 - 1, step=number % 10))
    assert clips.effect(Cue("menu_move")) is not first


def test_rendering_again_gives_the_same_samples(clips):
    again = Clips(EFFECTS, music())
    assert all(again.effect(Cue(name)).pcm == clips.effect(Cue(name)).pcm for name in EFFECTS)
    first, second = (render_track(music().tracks["menu"], music().instruments) for _ in range(2))
    assert np.array_equal(first, second)


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_is_long_unclipped_and_varied_with_no_hole(clips, name):
    assert clips.track(name).seconds >= 25
    track = stereo(clips.track(name).pcm)
    assert np.abs(track).max() < 0.5
    assert rms(track[0] - track[1]) > 0.005
    mono = track.mean(axis=0)
    assert min(map(rms, np.array_split(mono, 200))) > 0.01
    hertz, power = spectrum(mono[-(2**20) :])
    bass, middle, treble = np.histogram(hertz, (30, 200, 2000, 16000), weights=power)[0] / power.sum()
    assert min(bass, middle) > 0.1
    assert treble > 0.002
    for one, other in combinations(mono.reshape(4, -1), 2):
        assert np.corrcoef(one, other)[0, 1] < 0.98


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_starts_and_loops_with_no_click_or_gap(clips, name):
    clip = clips.track(name)
    assert clip.read(0, 4096)[:4] == bytes(4)
    across = clip.read(3 * len(clip.pcm) - 800, 1600)
    assert across == clip.pcm[-800:] + clip.pcm[:800]
    for side in stereo(across):
        jumps = np.abs(np.diff(side))
        assert jumps[199] <= 1.5 * jumps[:199].max()
        assert min(rms(side[150:200]), rms(side[200:250])) > 0.002


def test_a_note_at_the_end_rings_on_in_tune_at_the_start():
    bell = Instrument((Layer("sine", pitch=(440,), hold=1, decay=0.1),))
    part = Part("bell", 1, {"a": ". . . A3"}, "a", pan=-1)
    left, right = render_track(Track(120, 1, 0.5, {"bell": part}), {"bell": bell})
    assert len(left) == 2 * RATE
    assert strongest_pitch(left[: RATE // 2]) == pytest.approx(220, abs=2)
    assert rms(left[RATE : RATE * 3 // 2]) == rms(right) == 0
    assert abs(left[0] - left[-1]) <= np.abs(np.diff(left)).max()


@pytest.mark.parametrize("wave", ["sine", "triangle", "saw", "square"])
def test_every_wave_is_in_tune(wave):
    tone = render_layers((Layer(wave, pitch=(440,), hold=1, decay=0.01),), semitones=3)
    assert strongest_pitch(tone) == pytest.approx(523.25, abs=1)


def test_filters_fall_twelve_decibels_an_octave():
    hiss = noise(RATE, seed=0)
    hertz, before = spectrum(hiss)

    def decibels(at, lowpass, highpass):
        near = np.abs(hertz - at) < 30
        after = spectrum(filtered(hiss, lowpass, highpass, 0.707))[1]
        return 10 * np.log10(after[near].sum() / before[near].sum())

    assert [decibels(at, (2000,), None) for at in (500, 2000, 8000)] == pytest.approx([0, -3, -24], abs=1)
    assert [decibels(at, None, (2000,)) for at in (500, 2000, 8000)] == pytest.approx([-24, -3, 0], abs=1)


def test_silence_stays_silent_when_driven_in_place():
    silence = np.zeros((2, 64), np.float32)
    assert driven(silence, 1.4, out=silence) is silence
    assert not silence.any()


def test_a_note_held_over_bar_lines_is_one_unbroken_wave():
    organ = Instrument((Layer("sine", pitch=(110,), decay=0.1),), sustains=True)
    part = Part("organ", 1, {"a": "A4 | - | - | -"}, "a", reverb=0.3, echo=0.3, wide=True)
    for side in render_track(Track(240, 4, 0.5, {"organ": part}), {"organ": organ}):
        bends = np.abs(np.diff(side[RATE // 2 : 7 * RATE // 2], 2))
        assert bends.max() < 0.01  # a sine of 110 Hz bends by 0.0001 a sample; a cut, by a hundred times that
        assert max(bends[bar * RATE - RATE // 2 - 4 :][:8].max() for bar in (1, 2, 3)) < 0.0005


def test_a_long_track_takes_little_more_memory_than_its_own_samples():
    tracemalloc.start()
    pcm = render_pcm(music().tracks["areito"], music().instruments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2.5 * len(pcm)

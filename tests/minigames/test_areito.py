from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from game.app.scenes import perform
from game.audio.samples import RATE
from game.audio.sequencer import render_track
from game.components.minigames.areito import Marks
from game.components.minigames.arrows import Arrow, Judged, Tally
from game.components.minigames.attempt import Attempt
from game.components.story_intent import STILL, tap
from game.content.minigames.areito import dance
from game.content.music import music
from game.modes.minigames.catalogue import minigame
from game.ui.menus.audio_delay import AudioDelayCard
from tests.support.screens import shown

ALL_FOUR = ("left", "down", "up", "right")


@pytest.fixture(scope="module")
def notes():
    """Each as its way and its tick."""
    return [(arrow.way, arrow.due) for _, arrow in minigame("areito").world.query(Arrow)]


def danced(presses, until=6000):
    """Each press is a way, and the tick that is on the screen as it is made."""
    game, ways_at = minigame("areito"), {}
    for way, tick in presses:
        ways_at.setdefault(tick + 1, []).append(way)
    while game.outcome is None and game.tick <= until + 1:
        game.step(tap(*ways_at[game.tick]) if game.tick in ways_at else STILL)
    return game


@pytest.mark.parametrize(
    ("late", "grade"),
    [(0, "perfect"), (-4, "perfect"), (4, "perfect"), (-5, "good"), (9, "good"), (-10, "miss"), (10, "miss")],
)
def test_a_note_is_perfect_good_or_missed_by_its_timing(notes, late, grade):
    way, due = notes[0]
    assert danced([(way, due + late)], due + late).world.events_of(Judged) == [Judged(way, grade, late)]


def test_a_mistimed_press_is_one_mistake_and_the_keys_are_free_during_the_count(notes):
    way, due = notes[0]
    game = danced([("up", 30), (way, due - 12)], due + 30)
    assert game.world.single(Tally) == Tally(missed=1)


def test_the_multiplier_climbs_to_four_and_a_miss_resets_it(notes):
    def after(hits, until):
        world = danced(notes[:hits], until).world
        return world.single(Marks).multiplier, world.single(Attempt).score

    assert [after(hits, notes[hits - 1][1])[0] for hits in (9, 10, 20, 30)] == [1, 2, 3, 4]
    assert after(31, notes[31][1] + 20) == (1, 100 * (9 + 2 * 10 + 3 * 10 + 4 * 2))


def test_a_flawless_dance_is_an_s_and_stays_at_four(notes):
    game = danced(notes)
    assert (game.outcome.result, game.world.single(Marks)) == ("won", Marks(100, 4))


def test_the_ranks_begin_at_95_85_70_and_60():
    assert "".join(map(dance().rank, (100, 95, 94, 85, 84, 70, 69, 60, 59, 0))) == "SSAABBCCDD"


def test_sixty_percent_wins_and_one_note_less_loses(notes):
    enough = -(-len(notes) * 60 // 100)
    assert [danced(notes[:hits]).outcome.result for hits in (enough, enough - 1)] == ["won", "lost"]


@pytest.mark.parametrize("every", [None, 5, 15, 30])
def test_mashing_all_four_lanes_loses_even_exactly_on_the_notes(notes, every):
    ticks = range(0, 4800, every) if every else {due for _, due in notes}
    game = danced([(way, tick) for tick in ticks for way in ALL_FOUR])
    assert game.outcome.result == "lost"
    assert game.world.single(Marks).percent < 40


def test_the_phases_are_slow_singles_then_doubles_then_fast_runs_and_chords():
    first, second, third = ([(step.beat, step.way) for step in phase.steps()] for phase in dance().phases)
    assert min(later - beat for (beat, _), (later, _) in pairwise(first)) >= 1
    assert len(first) < len(second) < len(third)
    for phase in (second, third):
        assert max(Counter(beat for beat, _ in phase).values()) == 2
    run = " ".join(way for _, way in third)
    assert "left down up right" in run
    assert "left right left right" in run


def test_no_chord_asks_a_pad_for_opposite_ways(notes):
    assert not {
        (("right", due) if way == "left" else ("up", due)) for way, due in notes if way in ("left", "down")
    } & set(notes)


def test_the_chart_has_the_rhythm_of_the_tune(notes):
    track = music().tracks["areito"]
    assert {due for _, due in notes} == {
        note.start * 3600 / track.tempo for note in track.parts["tune"].notes()
    }


def test_every_note_falls_on_an_onset_in_the_rendered_song(notes):
    mono = render_track(music().tracks["areito"], music().instruments).mean(axis=0)
    assert 70 <= len(mono) / RATE <= 90
    assert 0 < len(mono) / RATE - notes[-1][1] / 60 <= 4
    energy, span = np.cumsum(np.diff(mono).astype(float) ** 2), RATE // 100
    for _, due in notes:
        near = due * RATE // 60 + np.arange(-RATE // 10, RATE // 10)
        rise = (energy[near + span] - energy[near]) - (energy[near] - energy[near - span])
        assert abs(near[rise.argmax()] / RATE - due / 60) < 0.008, due


def test_the_card_leads_to_the_audio_delay_and_back(shell):
    assert isinstance(perform(shell, "escape >main.minigames >minigame.areito f").top, AudioDelayCard)
    assert "10 ms" in " ".join(shown(perform(shell, "right right escape")))
    assert shell.top.phase == "instructions"

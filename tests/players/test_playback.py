import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Intent
from game.players.playback import Playback
from game.players.recording import RecordingError, play_back
from game.storage.replay_file import verify
from tests.support.desktop import ROOT

FIGHTS = ROOT / "tests/samples/fights"

# Each recorded fight, and the result and HP that its rule leads to.
RULES_GUARDED = {
    "combo-scales-damage": (None, [100, 55.28]),  # 8 + 12 × 1.14 + 18 × 1.28
    "repeat-resets-combo": (None, [100, 84]),
    "hit-cancels-attack": (None, [100, 92]),
    "trade": (None, [88, 88]),
    "more-hp-wins-on-time": ("p2", [92, 100]),
    "guard-takes-a-fifth": (None, [100, 96.4]),
    "skill-breaks-guard": (None, [100, 78]),
    "dash-escapes-a-kick": (None, [100, 100]),
    "two-rounds-win": ("p1", [80, 0]),  # Player 1 takes an Attack 2 and an Attack 1 in each round
    "venom-and-pets": ("p2", [0, 49.26]),
    "arrows-and-a-charge": (None, [70, 80]),
}


@pytest.mark.parametrize("name", RULES_GUARDED)
def test_a_recorded_fight_guards_its_rule(name):
    state = verify(FIGHTS / f"{name}.replay")[1].state()
    assert (state["result"], [fighter["hp"] for fighter in state["fighters"]]) == RULES_GUARDED[name]


def test_the_tampered_one_fails():
    with pytest.raises(RecordingError, match=r"tampered\.replay: diverges at tick 200"):
        verify(FIGHTS / "tampered.replay")


@pytest.fixture(scope="module")
def recording():
    return verify(FIGHTS / "two-rounds-win.replay")[0]


@pytest.fixture(scope="module")
def playback(recording):
    return Playback(recording)


def test_playing_it_twice_ends_the_same(recording):
    assert (
        play_back(recording).checksum()
        == play_back(recording).checksum()
        == recording.checksums[recording.length]
    )


@given(st.lists(st.integers(-500, 5000), max_size=6), st.integers(0, 12))
@settings(max_examples=20)
def test_seeking_back_and_forth_changes_nothing(recording, playback, stops, second):
    for tick in stops:
        playback.seek(tick)
        playback.step()
    playback.seek(100 * second - 37)
    while playback.duel.tick < 100 * second:
        playback.step()
    assert playback.duel.checksum() == recording.checksums[100 * second]
    playback.seek(recording.length)
    assert playback.duel.checksum() == recording.checksums[recording.length]


def test_a_match_taken_over_goes_on_from_that_tick_and_records_whole(playback):
    playback.seek(437)
    recorder = playback.take_over(("human", "hard"))
    assert recorder.duel.state() == playback.duel.state()
    for _ in range(150):
        recorder.step(Intent((0, 1)), Intent())
    assert play_back(recorder.recording()).state() == recorder.duel.state()
    assert playback.duel.tick == 437


def test_the_breakdown_counts_what_happened():
    first, second = Playback(verify(FIGHTS / "combo-scales-damage.replay")[0]).breakdown.tallies
    assert dict(first.damage) == {"attack1": 8, "attack2": 13.68, "attack3": 23.04}
    assert (first.best_combo, first.accuracy, second.best_combo) == (3, 1, 0)
    assert [share for _, share in second.hp] == pytest.approx([1, 0.92, 0.7832, 0.5528])
    _, cancelled = Playback(verify(FIGHTS / "hit-cancels-attack.replay")[0]).breakdown.tallies
    assert (cancelled.thrown.total(), cancelled.accuracy) == (1, 0)
